import QtQuick
import TownTour.Picture

// A thin bar that is filled from the left.
Rectangle {
    id: root

    required property real fraction

    color: Qt.alpha(Theme.text, 0.2)
    implicitHeight: 4
    radius: 2

    Rectangle {
        color: Theme.accent
        height: parent.height
        radius: 2
        width: parent.width * Math.max(0, Math.min(1, root.fraction))
    }
}
