pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Stage

Repeater {
    id: root

    required property Stage stage

    model: stage.labels

    Item {
        id: label

        required property LandmarkLabel item

        height: item.box.height
        opacity: item.opacity
        visible: root.stage.showsLabels && opacity > 0
        width: item.box.width
        x: item.box.x
        y: item.box.y

        Rectangle {
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: pill.bottom
            color: Theme.panel
            width: 1.5 * root.stage.unitPx
        }

        Rectangle {
            id: pill

            color: Qt.alpha(Theme.panel, 0.72)
            height: 22 * root.stage.unitPx
            radius: height / 2
            width: parent.width

            PlainLabel {
                anchors.fill: parent
                anchors.leftMargin: 4 * root.stage.unitPx
                anchors.rightMargin: 4 * root.stage.unitPx
                font.pixelSize: 12 * root.stage.unitPx
                font.weight: Font.Medium
                horizontalAlignment: Text.AlignHCenter
                text: label.item.text
                verticalAlignment: Text.AlignVCenter
            }
        }
    }
}
