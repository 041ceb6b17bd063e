import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

TextField {
    id: root

    required property string tip
    property string iconName

    Accessible.description: tip
    Accessible.name: placeholderText
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered && !activeFocus
    implicitHeight: 32
    implicitWidth: 200
    leftPadding: iconName ? 32 : 10

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.activeFocus ? 1.5 : 0
        color: Qt.alpha(Theme.text, 0.1)
        radius: 7

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: root.iconName
            opacity: 0.7
            size: 16
            x: 9
        }
    }
}
