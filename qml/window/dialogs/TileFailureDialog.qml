import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Notices notices

    isClosable: false
    title: qsTr("No map tiles")
    z: 1

    buttons: [
        PushButton {
            text: qsTr("Quit")
            tip: qsTr("Close TownTour")

            onClicked: Qt.quit()
        },
        PushButton {
            objectName: "continueWithoutTiles"
            text: qsTr("Continue without tiles")
            tip: qsTr("Go on with bare land around the town")

            onClicked: {
                root.close();
                root.notices.continueWithoutTiles();
            }
        },
        PushButton {
            focus: true
            highlighted: true
            objectName: "restartTiles"
            text: qsTr("Restart")
            tip: qsTr("Try the tile server again")

            onClicked: {
                root.close();
                root.notices.restartTiles();
            }
        }
    ]

    Paragraph {
        objectName: "tileFailureText"
        text: root.notices.tileFailure
    }
}
