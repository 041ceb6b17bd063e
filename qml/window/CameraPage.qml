import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

ColumnLayout {
    id: root

    required property CameraOptions camera
    required property TourController tour

    spacing: 10

    ViewButtons {
        Layout.alignment: Qt.AlignHCenter
        tour: root.tour
    }

    Segments {
        current: root.camera.tourKind
        label: qsTr("Tour")
        names: [qsTr("Full"), qsTr("Orbit"), qsTr("Drive"), qsTr("Highlights")]
        tip: qsTr("The whole tour, a skyline cruise, the drive alone, or the best sights")

        onChosen: index => root.camera.tourKind = index
    }

    Segments {
        current: root.camera.seat
        label: qsTr("Camera")
        names: [qsTr("Chase"), qsTr("Driver"), qsTr("Follow")]
        tip: qsTr("Behind the vehicle, in its seat, or high over all of a ride")

        onChosen: index => root.camera.seat = index
    }

    Segments {
        current: root.camera.vehicle
        label: qsTr("Vehicle")
        names: [qsTr("Auto"), qsTr("Arrow"), qsTr("None")]
        tip: qsTr("What the camera follows")

        onChosen: index => root.camera.vehicle = index
    }

    RowLayout {
        spacing: 14

        ValueSlider {
            from: 2
            label: qsTr("Speed")
            objectName: "speedSlider"
            stepSize: 1
            tip: qsTr("The cruising speed")
            to: 130
            value: root.camera.speedKmh
            valueText: Units.speed(value)

            onMoved: root.camera.speedKmh = value
        }

        Check {
            Layout.alignment: Qt.AlignBottom
            Layout.bottomMargin: -4
            checked: root.camera.isSpeedAuto
            objectName: "autoSpeed"
            text: qsTr("Auto")
            tip: qsTr("A speed that suits the vehicle")

            onToggled: root.camera.isSpeedAuto = checked
        }
    }

    ValueSlider {
        from: 20
        label: qsTr("Field of view")
        stepSize: 1
        tip: qsTr("How wide the camera sees")
        to: 100
        value: root.camera.fovDeg
        valueText: qsTr("%L1°").arg(Math.round(value))

        onMoved: root.camera.fovDeg = value
    }

    Check {
        checked: root.camera.hasDepthOfField
        text: qsTr("Depth of field")
        tip: qsTr("At film quality, soften what is far from the target")

        onToggled: root.camera.hasDepthOfField = checked
    }
}
