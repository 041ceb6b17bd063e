import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// What the materials of one view share.
Node {
    id: root

    required property Stage stage
    required property bool isHdr
    readonly property Texture noise: Texture {
        generateMipmaps: true
        mipFilter: root.isHdr ? Texture.Linear : Texture.Nearest
        textureData: NoiseTexture {}
    }
    readonly property Texture townLight: Texture {
        textureData: root.stage.light.townMap
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
    readonly property Texture landLight: Texture {
        textureData: root.stage.light.landMap
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
}
