import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// One shot in the strip. Drag it to move it, and its right edge to trim it.
Item {
    id: root

    required property shotCard card
    required property url picture
    required property int number
    required property bool isSelected
    readonly property real pitch: width + 8
    readonly property real draggedS: Math.max(0.5, Math.round(10 * (card.seconds + trimmer.draggedPx * Math.max(0.05, card.seconds / 200))) / 10)

    signal picked
    signal moved(places: int)
    signal trimmed(seconds: real)

    Accessible.name: `${number}. ${card.kind} ${card.caption}, ${length.text}`
    Accessible.role: Accessible.ListItem
    Accessible.selected: isSelected
    width: Math.round(height * 16 / 9)
    z: mover.drag.active ? 1 : 0

    Rectangle {
        id: face

        color: "#2a333f"
        height: root.height
        opacity: mover.drag.active ? 0.85 : 1
        width: root.width

        Icon {
            anchors.centerIn: parent
            name: root.card.icon
            opacity: 0.35
            size: 28
        }

        Image {
            anchors.fill: parent
            asynchronous: true
            mipmap: true
            objectName: "thumbnail"
            source: root.picture
        }

        Rectangle {
            anchors.bottom: parent.bottom
            color: "#b310151c"
            height: 22
            width: parent.width

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: root.card.icon
                size: 14
                x: 6
            }

            Note {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.text
                text: root.card.caption || root.card.kind
                width: parent.width - x - 10
                x: 24
            }
        }

        Rectangle {
            anchors.right: parent.right
            bottomLeftRadius: 6
            color: trimmer.pressed ? Theme.accent : "#b310151c"
            height: 20
            width: length.width + 16

            Note {
                id: length

                anchors.verticalCenter: parent.verticalCenter
                color: Theme.text
                text: qsTr("%1 s").arg((trimmer.pressed ? root.draggedS : root.card.seconds).toLocaleString(Qt.locale(), "f", 1))
                x: 6
            }
        }

        Rectangle {
            bottomRightRadius: 6
            color: "#b310151c"
            height: 20
            visible: root.card.dissolves
            width: 24

            Icon {
                anchors.centerIn: parent
                name: "dissolve"
                size: 13
            }
        }

        Rectangle {
            anchors.fill: parent
            border.color: root.isSelected ? Theme.accent : Qt.alpha(Theme.text, mover.containsMouse ? 0.5 : 0.12)
            border.width: root.isSelected ? 3 : 1
            color: "transparent"
        }

        Rectangle {
            anchors.right: parent.right
            anchors.rightMargin: 2
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.text
            height: 22
            radius: 2
            visible: root.isSelected || mover.containsMouse || trimmer.containsMouse
            width: 4
        }
    }

    MouseArea {
        id: mover

        ToolTip.delay: 900
        ToolTip.text: qsTr("Drag to move it, or its right edge to trim it")
        ToolTip.visible: containsMouse && !pressed
        anchors.fill: parent
        drag.axis: Drag.XAxis
        drag.smoothed: false
        drag.target: face
        hoverEnabled: true
        preventStealing: true

        onCanceled: face.x = 0
        onPressed: root.picked()
        onReleased: {
            const places = Math.round(face.x / root.pitch);
            face.x = 0;
            if (places !== 0)
                root.moved(places);
        }
    }

    MouseArea {
        id: trimmer

        property real pressedAtPx
        property real draggedPx

        anchors.right: parent.right
        cursorShape: Qt.SizeHorCursor
        height: parent.height
        hoverEnabled: true
        preventStealing: true
        width: 12

        onPositionChanged: mouse => draggedPx = pressed ? mouse.x - pressedAtPx : 0
        onPressed: mouse => {
            pressedAtPx = mouse.x;
            draggedPx = 0;
            root.picked();
        }
        onReleased: draggedPx !== 0 && root.trimmed(root.draggedS)
    }
}
