pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import TownTour.Scene

Repeater3D {
    id: root

    required property SceneTextures textures

    model: textures.stage.tiles

    Model {
        id: tile

        required property bool shown
        required property Geometry mesh
        required property TextureData imagery
        required property vector3d origin
        required property vector4d window

        castsShadows: false
        depthBias: 20000
        geometry: mesh
        position: origin.minus(root.textures.stage.edges.sceneOrigin)
        visible: shown

        materials: SurfaceMaterial {
            readonly property vector4d window: tile.window
            readonly property bool isMap: !stage.look.showsGround
            readonly property bool hasImagery: tile.imagery !== null
            readonly property TextureInput imagery: TextureInput {
                texture: tile.imagery ? picture : root.textures.noise
            }

            cullMode: Material.NoCulling
            frameValues: tile.shown ? stage.frameValues : Qt.matrix4x4()
            // With the dither, it begins at that share.
            reachM: Qt.vector2d(isMap ? 0 : 1.08 * SceneConstants.tilesFromShare * stage.town.reachM.x, 1e9)
            sunkLayers: SceneConstants.groundLayers + 2
            shape: "tile"
            showsMirror: false
            surface: "tile"
            textures: root.textures
        }

        Texture {
            id: picture

            generateMipmaps: true
            mipFilter: root.textures.isHdr ? Texture.Linear : Texture.Nearest
            textureData: tile.imagery
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }
    }
}
