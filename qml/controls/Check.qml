import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

CheckBox {
    id: root

    required property string tip

    Accessible.description: tip
    Accessible.name: text
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered || visualFocus
    focusPolicy: Qt.TabFocus
    horizontalPadding: 0
    spacing: 8
    verticalPadding: 4

    contentItem: PlainLabel {
        leftPadding: root.indicator.width + root.spacing
        text: root.text
        verticalAlignment: Text.AlignVCenter
    }
    indicator: Rectangle {
        border.color: root.hovered ? Theme.text : Theme.dimText
        border.width: root.checked ? 0 : 1.5
        color: root.checked ? Theme.accent : "transparent"
        implicitHeight: 18
        implicitWidth: 18
        radius: 5
        y: Math.round((root.height - height) / 2)

        Icon {
            anchors.centerIn: parent
            name: "check"
            size: 14
            visible: root.checked
        }

        FocusRing {
            visible: root.visualFocus
        }
    }

    onPressed: ToolTip.hide()
}
