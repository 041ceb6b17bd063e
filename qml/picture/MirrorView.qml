pragma ComponentBehavior: Bound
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

    Item {
        id: view

        anchors.fill: parent

        Loader {
            active: root.stage.hasTown && root.stage.look.hasMirror
            anchors.fill: parent

            sourceComponent: View3D {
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
    }
}
