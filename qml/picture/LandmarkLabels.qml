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
        readonly property real unitPx: item.box.height / 36
        // By Sign::Kind.
        readonly property color tone: [Qt.alpha(Theme.panel, 0.72), Qt.alpha(Theme.panel, 0.8), "#d95b4630", "#e62f7df6", "#f0179a4b", "#f0d92d20"][item.kind]

        height: item.box.height
        opacity: item.opacity
        visible: opacity > 0
        width: item.box.width
        x: item.box.x
        y: item.box.y

        Rectangle {
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: pill.bottom
            color: label.item.kind === 0 ? Theme.panel : "white"
            width: 1.5 * label.unitPx
        }

        Rectangle {
            id: pill

            color: label.tone
            height: 22 * label.unitPx
            radius: height / 2
            width: parent.width

            PlainLabel {
                anchors.fill: parent
                anchors.leftMargin: 4 * label.unitPx
                anchors.rightMargin: 4 * label.unitPx
                font.pixelSize: Math.max(1, 12 * label.unitPx)
                font.weight: Font.Medium
                horizontalAlignment: Text.AlignHCenter
                text: label.item.text
                verticalAlignment: Text.AlignVCenter
            }
        }
    }
}
