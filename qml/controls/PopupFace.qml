import QtQuick
import TownTour.Picture

Rectangle {
    border.color: Qt.tint(color, Qt.alpha(Theme.text, 0.14))
    color: Qt.alpha(Theme.panel, 1)
    radius: Theme.radius
}
