pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import TownTour.Models
import TownTour.Picture

ApplicationWindow {
    id: root

    required property Session session

    color: Qt.alpha(Theme.panel, 1)
    font.family: Theme.fontFamily
    font.pixelSize: 13
    height: 720
    minimumHeight: 540
    minimumWidth: 720
    title: session.city.name ? qsTr("%1 – TownTour").arg(session.city.name) : "TownTour"
    width: 1280

    palette: DarkPalette {}

    onClosing: close => {
        close.accepted = !session.exporter.filming.isBusy;
        if (!close.accepted)
            dialogs.show("QuitDialog", {});
    }

    SceneInput {
        id: scene

        Accessible.description: qsTr("Drag to orbit, and fly with the arrow keys")
        Accessible.name: qsTr("The town in 3D")
        Accessible.role: Accessible.Canvas
        anchors.fill: parent
        focus: true
        objectName: "scene"
        session: root.session

        Keys.onEscapePressed: commands.back.trigger()

        Picture {
            id: picture

            anchors.fill: parent
            objectName: "picture"
            renderScale: root.session.frames.renderScale
            stage: root.session.stage
            visible: root.session.frames.knowsRenderer

            PinchHandler {
                target: null

                onScaleChanged: delta => scene.pinch(delta)
            }
        }

        Splash {
            anchors.centerIn: parent
            loading: root.session.city.loading
            visible: !root.session.stage.hasTown
        }

        StopPins {
            pixels: root.session.picker.stopPixels
        }

        Panels {
            anchors.fill: parent
            commands: commands
            session: root.session
        }
    }

    DropArea {
        anchors.fill: parent

        onDropped: drop => root.session.open(drop.urls)
        onEntered: drag => drag.accepted = drag.hasUrls

        DropHint {
            anchors.fill: parent
            visible: (parent as DropArea).containsDrag
        }
    }

    Dialogs {
        id: dialogs

        anchors.fill: parent
        session: root.session
    }

    Commands {
        id: commands

        dialogs: dialogs
        objectName: "commands"
        picture: picture
        session: root.session
        window: root
    }
}
