import QtQuick
import TownTour.Picture

Rectangle {
    id: root

    required property int number

    border.color: "white"
    border.width: 2
    color: Theme.accent
    height: width
    radius: width / 2
    width: 22

    PlainLabel {
        anchors.centerIn: parent
        font.pixelSize: 11
        font.weight: Font.Bold
        text: root.number
    }
}
