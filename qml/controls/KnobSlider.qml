import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

Slider {
    id: root

    required property string label
    required property string tip

    Accessible.description: tip
    Accessible.name: label
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered || visualFocus
    focusPolicy: Qt.TabFocus
    padding: 0

    background: Rail {
        fraction: root.position
        width: root.width
        y: root.topPadding + (root.availableHeight - height) / 2
    }
    handle: Rectangle {
        color: Theme.text
        implicitHeight: 14
        implicitWidth: 14
        radius: 7
        x: root.visualPosition * (root.availableWidth - width)
        y: root.topPadding + (root.availableHeight - height) / 2

        FocusRing {
            anchors.margins: -4
            radius: width / 2
            visible: root.visualFocus
        }
    }

    onMoved: ToolTip.hide()
}
