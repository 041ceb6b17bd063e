import QtQuick
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// Covers the picture until there is a town to see in it.
Rectangle {
    id: root

    required property Activity loading
    required property bool hasTown

    color: Qt.alpha(Theme.panel, 1)

    Column {
        anchors.centerIn: parent
        spacing: 18

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            name: "towntour"
            size: 88
        }

        Rail {
            anchors.horizontalCenter: parent.horizontalCenter
            fraction: root.hasTown ? 1 : root.loading.progress
            width: 180
        }

        Note {
            anchors.horizontalCenter: parent.horizontalCenter
            text: root.hasTown ? qsTr("Preparing the picture. The first time takes longest.") : " "
        }
    }
}
