import QtQuick
import TownTour.Picture

PushButton {
    id: root

    flat: true
    horizontalPadding: 4
    implicitHeight: 24

    contentItem: Note {
        color: Qt.lighter(Theme.accent, 1.45)
        text: root.text
        verticalAlignment: Text.AlignVCenter
    }
}
