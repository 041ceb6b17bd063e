pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// The letters on the signs near the eye.
Repeater3D {
    id: root

    required property Stage stage

    model: stage.town.signs
    position: stage.edges.sceneOrigin.times(-1)

    Model {
        id: sheet

        required property SignSheet item

        castsShadows: false
        geometry: item
        position: item.origin
        receivesShadows: false
        visible: item.isShown

        materials: CustomMaterial {
            readonly property bool isHdr: root.stage.look.isPbr
            readonly property real night: root.stage.light.night
            readonly property real rangeScale: root.stage.look.rangeScale
            readonly property vector3d keyColor: root.stage.light.key
            readonly property vector3d keyDirection: root.stage.light.keyDirection
            readonly property vector3d skyLight: root.stage.light.skyLight
            readonly property TextureInput letters: TextureInput {
                texture: Texture {
                    generateMipmaps: true
                    mipFilter: Texture.Linear
                    textureData: sheet.item.letters
                    tilingModeHorizontal: Texture.ClampToEdge
                    tilingModeVertical: Texture.ClampToEdge
                }
            }

            destinationAlphaBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            fragmentShader: "qrc:/shaders/letters.frag"
            shadingMode: CustomMaterial.Unshaded
            sourceAlphaBlend: CustomMaterial.Zero
            sourceBlend: CustomMaterial.SrcAlpha
            vertexShader: "qrc:/shaders/letters.vert"
        }
    }
}
