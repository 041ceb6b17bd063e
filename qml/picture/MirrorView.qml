import QtQuick
import QtQuick3D
import TownTour.Stage

// The town seen from under the water. Through a layer, it is drawn before the view that uses it.
ShaderEffectSource {
    id: root

    required property Stage stage

    hideSource: true
    live: stage.hasMirror
    sourceItem: view
    visible: false

    View3D {
        id: view

        anchors.fill: parent

        environment: SceneEnvironment {
            antialiasingMode: SceneEnvironment.MSAA
            tonemapMode: SceneEnvironment.TonemapModeNone
        }

        SceneCamera {
            model: root.stage.mirrorCamera
        }

        SceneTextures {
            id: textures

            isHdr: false
            stage: root.stage
        }

        TownNode {
            isMirror: true
            textures: textures
        }
    }
}
