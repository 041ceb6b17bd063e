import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import TownTour.Picture

MenuItem {
    id: root

    readonly property Command command: action as Command

    Accessible.description: command?.tip ?? ""
    Accessible.name: text
    ToolTip.delay: 900
    ToolTip.text: command?.tip ?? ""
    ToolTip.visible: hovered && command !== null
    arrow: null
    horizontalPadding: 8
    implicitHeight: 28
    indicator: null
    opacity: enabled ? 1 : 0.4
    verticalPadding: 0

    background: Rectangle {
        color: Qt.alpha(Theme.text, 0.12)
        radius: 6
        visible: root.highlighted
    }
    contentItem: RowLayout {
        spacing: 8

        Icon {
            name: "check"
            opacity: root.checked ? 1 : 0
            size: 13
        }

        PlainLabel {
            Layout.fillWidth: true
            text: root.text
        }

        Note {
            text: keys.nativeText
        }

        Icon {
            name: "next"
            size: 14
            visible: root.subMenu !== null
        }
    }

    // Only spells the keys in the user's language; the action reacts to them.
    Shortcut {
        id: keys

        enabled: false
        sequence: root.command?.shortcut ?? ""
    }
}
