pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import TownTour.Stage

// The town seen from under the water, or from under a wet street.
Item {
    id: root

    required property Stage stage
    // Through a layer, it is drawn before the view that uses it.
    readonly property Item picture: ShaderEffectSource {
        anchors.fill: parent
        hideSource: true
        // Once for each frame is enough.
        live: root.stage.showsMirror && root.stage.sampleIndex === 0
        parent: root
        sourceItem: view
        visible: false
    }

    Loader {
        id: view

        active: root.stage.hasTown && root.stage.look.hasMirror
        anchors.fill: parent

        sourceComponent: View3D {
            environment: SceneEnvironment {
                tonemapMode: SceneEnvironment.TonemapModeNone
            }

            SceneCamera {
                model: root.stage.mirrorCamera
            }

            SceneTextures {
                id: textures

                isHdr: false
                isMirror: true
                stage: root.stage
            }

            TownNode {
                textures: textures
            }
        }
    }
}
