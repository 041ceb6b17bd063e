import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

MenuSeparator {
    verticalPadding: 4

    contentItem: Rectangle {
        color: Qt.alpha(Theme.text, 0.12)
        implicitHeight: 1
    }
}
