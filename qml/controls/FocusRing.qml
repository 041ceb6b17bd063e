import QtQuick
import TownTour.Picture

Rectangle {
    anchors.fill: parent
    anchors.margins: -2
    border.color: Theme.text
    border.width: 1.5
    color: "transparent"
    radius: 8
}
