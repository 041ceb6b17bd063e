import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

ScrollBar {
    id: root

    minimumSize: 0.08
    padding: 1
    visible: size < 1

    background: null
    contentItem: Rectangle {
        color: Qt.alpha(Theme.text, root.hovered ? 0.5 : 0.25)
        implicitWidth: 5
        radius: 2.5
    }
}
