pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// The ribbon or a ride's trail, and the navigation arrow.
Node {
    id: root

    required property Stage stage

    visible: stage.guidance.hasRoute

    Repeater3D {
        model: root.stage.guidance.isTrail ? [1, 2, 3] : [0]

        Model {
            id: coating

            required property int modelData

            depthBias: -1e6 * modelData
            castsShadows: false
            geometry: root.stage.guidance.ribbon
            position: root.stage.guidance.ribbon.origin.minus(root.stage.edges.sceneOrigin)
            receivesShadows: false
            visible: root.stage.showsRoute

            materials: CustomMaterial {
                readonly property int coat: coating.modelData
                readonly property bool isHdr: root.stage.look.isPbr
                readonly property real progressM: root.stage.guidance.progressM
                readonly property real focalLengthPx: root.stage.camera.focalLengthPx
                readonly property real unitPx: root.stage.unitPx
                readonly property real night: root.stage.light.night
                readonly property color ribbonColor: Theme.accent

                cullMode: Material.NoCulling
                destinationAlphaBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                fragmentShader: "qrc:/shaders/ribbon.frag"
                shadingMode: CustomMaterial.Unshaded
                sourceAlphaBlend: CustomMaterial.Zero
                sourceBlend: CustomMaterial.SrcAlpha
                vertexShader: "qrc:/shaders/ribbon.vert"
            }
        }
    }

    Model {
        readonly property real size: root.stage.guidance.arrowScale

        castsShadows: false
        position: root.stage.guidance.arrowPosition
        receivesShadows: false
        rotation: root.stage.guidance.arrowRotation
        scale: Qt.vector3d(size, size, size)
        visible: size > 0

        geometry: ArrowGeometry {}
        materials: CustomMaterial {
            readonly property bool isHdr: root.stage.look.isPbr

            fragmentShader: "qrc:/shaders/arrow.frag"
            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/arrow.vert"
        }
    }
}
