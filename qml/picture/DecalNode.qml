pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// The shadows under vehicles and people, and the beams of headlights.
Node {
    id: root

    required property Stage stage

    CustomMaterial {
        id: decal

        readonly property bool isHdr: root.stage.look.isPbr
        readonly property bool hasCascades: root.stage.look.shadowCascades > 0
        readonly property real night: root.stage.light.night
        readonly property real thinningM: root.stage.look.thinningM
        readonly property real focalLengthPx: root.stage.camera.focalLengthPx
        readonly property vector3d keyDirection: root.stage.light.keyDirection

        destinationAlphaBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        fragmentShader: "qrc:/shaders/decal.frag"
        shadingMode: CustomMaterial.Unshaded
        sourceAlphaBlend: CustomMaterial.Zero
        sourceBlend: CustomMaterial.One
        vertexShader: "qrc:/shaders/decal.vert"
    }

    Repeater3D {
        model: root.stage.town.batches
        position: root.stage.edges.sceneOrigin.times(-1)

        Model {
            required property Batch item

            castsShadows: false
            geometry: item.decal
            instancing: item.decal ? item : null
            materials: [decal]
            receivesShadows: false
            visible: item.decal !== null && item.isShown
        }
    }
}
