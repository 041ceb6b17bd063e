pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls
import TownTour.Editor
import TownTour.Models
import TownTour.Picture

ApplicationWindow {
    id: root

    required property Session session

    readonly property Item tipFace: PopupFace {
        radius: 6
    }

    color: session.editor.isOpen ? "#0d1117" : Qt.alpha(Theme.panel, 1)
    font.family: Theme.fontFamily
    font.pixelSize: 13
    height: 720
    minimumHeight: 540
    minimumWidth: 720
    title: (session.keeper.hasUnsavedWork ? "• " : "") + (session.city.name ? qsTr("%1 – TownTour").arg(session.city.name) : "TownTour")
    width: 1280

    palette: DarkPalette {}

    // All tooltips are one, which the style draws with hard corners.
    Component.onCompleted: scene.ToolTip.toolTip.background = tipFace
    onClosing: close => {
        close.accepted = !session.exporter.filming.isBusy && !session.keeper.hasUnsavedWork;
        if (session.exporter.filming.isBusy)
            dialogs.show("QuitDialog", {});
        else if (!close.accepted)
            dialogs.show("UnsavedDialog", {
                "isQuitting": true
            });
    }

    SceneInput {
        id: scene

        Accessible.description: qsTr("Drag to orbit, and fly with the arrow keys")
        Accessible.name: qsTr("The town in 3D")
        Accessible.role: Accessible.Canvas
        anchors.fill: parent
        focus: true
        objectName: "scene"
        picture: picture
        session: root.session

        Keys.onEscapePressed: commands.back.trigger()

        FilmFrame {
            id: picture

            readonly property bool isFramed: root.session.editor.isOpen
            readonly property FilmOptions film: root.session.exporter.film
            readonly property rect room: panels.sceneRoom
            readonly property real aspect: film.size.width / film.size.height

            captionBottomInset: isFramed ? 0 : panels.bottomInset
            captionLeftInset: isFramed ? minimapInset : panels.leftInset
            height: isFramed ? Math.round(Math.min(room.height, room.width / aspect)) : scene.height
            objectName: "picture"
            previewsDissolves: true
            showsBanner: isFramed && film.hasBanner
            showsBranding: isFramed
            showsMinimap: isFramed && film.hasMinimap
            width: isFramed ? Math.round(Math.min(room.width, room.height * aspect)) : scene.width
            x: isFramed ? Math.round(room.x + (room.width - width) / 2) : 0
            y: isFramed ? Math.round(room.y + (room.height - height) / 2) : 0
            renderScale: root.session.frames.renderScale
            stage: root.session.stage
            visible: root.session.frames.knowsRenderer

            PinchHandler {
                target: null

                onScaleChanged: delta => scene.pinch(delta)
            }

            Loader {
                active: picture.isFramed
                anchors.fill: parent

                sourceComponent: PathOverlay {
                    path: root.session.cameraPath
                }
            }

            Item {
                anchors.fill: parent
                clip: root.session.route.isPicking || mark.visible

                Mark {
                    id: mark

                    objectName: "mark"
                    visible: root.session.selection.title !== "" && panels.isShown
                    x: root.session.selection.pixel.x - width / 2
                    y: root.session.selection.pixel.y - height
                }

                Pins {
                    pixels: root.session.picker.stopPixels
                }
            }
        }

        Splash {
            anchors.fill: parent
            hasTown: root.session.stage.hasTown
            loading: root.session.city.loading
            visible: !hasTown || root.session.frames.isWarmingUp
        }

        Panels {
            id: panels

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
