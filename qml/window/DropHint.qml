import QtQuick
import TownTour.Controls
import TownTour.Picture

Rectangle {
    border.color: Theme.accent
    border.width: 4
    color: Qt.alpha(Theme.accent, 0.15)

    Card {
        anchors.centerIn: parent
        padding: 20

        PlainLabel {
            font.pixelSize: 16
            text: qsTr("Drop a town, a saved tour, tracks, photos, terrain, a logo or music")
        }
    }
}
