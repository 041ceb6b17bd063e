import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

// With a text, an icon or both. A click leaves the keyboard's focus where it is.
Button {
    id: root

    required property string tip
    property string iconName

    Accessible.description: tip
    Accessible.name: text || tip
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered || visualFocus
    focusPolicy: Qt.TabFocus
    horizontalPadding: text ? 12 : 6
    implicitHeight: 32
    opacity: enabled ? 1 : 0.4

    background: Rectangle {
        color: root.highlighted ? Qt.lighter(Theme.accent, root.hovered ? 1.12 : 1) : Qt.alpha(Theme.text, (root.flat ? 0 : 0.1) + (root.down ? 0.16 : root.hovered ? 0.08 : 0))
        radius: 7

        FocusRing {
            visible: root.visualFocus
        }
    }
    contentItem: Item {
        implicitWidth: row.implicitWidth

        Row {
            id: row

            anchors.centerIn: parent
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: root.iconName
                size: root.text ? 16 : 20
                visible: name !== ""
            }

            PlainLabel {
                anchors.verticalCenter: parent.verticalCenter
                font.weight: Font.Medium
                text: root.text
                visible: text !== ""
            }
        }
    }

    Keys.onEnterPressed: click()
    Keys.onReturnPressed: click()
    onPressed: ToolTip.hide()
}
