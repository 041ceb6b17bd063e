pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Controls
import TownTour.Models

// Loads a dialog only when it is asked for, so that none of them delays the start.
Item {
    id: root

    required property Session session

    function show(name: string, properties: var): void {
        asked.setSource(`dialogs/${name}.qml`, Object.assign({
            "session": session
        }, properties));
    }

    Loader {
        id: asked

        anchors.fill: parent
        objectName: "askedDialog"
    }

    Loader {
        active: root.session.notices.tileFailure !== ""
        anchors.fill: parent
        objectName: "tileFailure"

        sourceComponent: TileFailureDialog {
            notices: root.session.notices
        }
    }

    Loader {
        active: root.session.notices.askedHost !== ""
        anchors.fill: parent

        sourceComponent: ConsentDialog {
            notices: root.session.notices
        }
    }

    Loader {
        active: root.session.notices.error !== ""
        anchors.fill: parent
        objectName: "error"

        sourceComponent: ErrorDialog {
            notices: root.session.notices
        }
    }

    Connections {
        function onLeaveNeeded(): void {
            // Whichever dialog asked is still at work.
            Qt.callLater(root.show, "UnsavedDialog", {
                "isQuitting": false
            });
        }

        target: root.session.keeper
    }

    Connections {
        function onFileWanted(): void {
            Qt.callLater(root.show, "OpenFileDialog", {});
        }

        ignoreUnknownSignals: true
        target: asked.item
    }

    Connections {
        function onNeedsUser(): void {
            root.show("OpenPlaceDialog", {});
        }

        enabled: !(asked.item as Sheet)?.visible
        target: root.session.places
    }
}
