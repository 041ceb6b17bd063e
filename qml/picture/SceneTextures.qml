pragma ComponentBehavior: Bound
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// What the materials of one view share.
Node {
    id: root

    required property Stage stage
    required property bool isHdr
    property bool isMirror: false
    // What that view shows, for the main one.
    property Texture mirror: null
    readonly property Texture noise: Texture {
        generateMipmaps: true
        mipFilter: root.isHdr ? Texture.Linear : Texture.Nearest

        textureData: NoiseTexture {}
    }
    readonly property Texture cells: Texture {
        generateMipmaps: true
        mipFilter: root.noise.mipFilter

        textureData: CellTexture {}
    }
    readonly property Texture facades: Chart {
        magFilter: Texture.Nearest
        minFilter: Texture.Nearest

        textureData: FacadeTexture {}
    }
    readonly property Texture sky: Chart {
        textureData: root.stage.light.skyMap
    }
    readonly property Texture townLight: Chart {
        textureData: root.stage.light.townMap
    }
    readonly property Texture landLight: Chart {
        textureData: root.stage.light.landMap
    }
    readonly property Texture bounce: Chart {
        textureData: root.stage.light.bounceMap
    }

    component Chart: Texture {
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
}
