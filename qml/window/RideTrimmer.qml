import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// The ride's profile, with a handle at each end that trims it.
RangeSlider {
    id: root

    required property RideOptions ride

    function commit(): void {
        if (!first.pressed && !second.pressed)
            ride.trim(first.value, second.value);
    }

    component Handle: Rectangle {
        id: handle

        required property string distance
        required property bool isBusy
        required property bool isFocused

        ToolTip.text: distance
        ToolTip.visible: isBusy
        color: Theme.text
        radius: 3
        width: 8

        FocusRing {
            anchors.margins: -3
            visible: handle.isFocused
        }
    }

    Accessible.description: qsTr("Drag an end to leave part of the ride out")
    Accessible.name: qsTr("Trim the ride")
    ToolTip.delay: 600
    ToolTip.text: Accessible.description
    ToolTip.visible: hovered && !first.pressed && !second.pressed
    first.value: ride.trimFrom
    focusPolicy: Qt.TabFocus
    implicitHeight: 40
    padding: 0
    second.value: ride.trimTo
    stepSize: 0.01

    background: HeightProfile {
        height: root.height - 4
        line: root.ride.profile
        marker: root.ride.marker
        unitPx: 0.7
        width: root.width - 16
        x: 8
        y: 4

        Rectangle {
            color: Qt.alpha(Theme.panel, 0.8)
            height: root.height
            width: root.first.position * parent.width
            y: -4
        }

        Rectangle {
            color: Qt.alpha(Theme.panel, 0.8)
            height: root.height
            width: parent.width - x
            x: root.second.position * parent.width
            y: -4
        }
    }
    first.handle: Handle {
        distance: root.ride.distanceTextAt(root.first.position)
        height: root.height
        isBusy: root.first.pressed
        isFocused: activeFocus
        objectName: "trimStart"
        x: root.first.position * (root.width - width)
    }
    second.handle: Handle {
        distance: root.ride.distanceTextAt(root.second.position)
        height: root.height
        isBusy: root.second.pressed
        isFocused: activeFocus
        objectName: "trimEnd"
        x: root.second.position * (root.width - width)
    }

    first.onMoved: commit()
    first.onPressedChanged: commit()
    second.onMoved: commit()
    second.onPressedChanged: commit()
}
