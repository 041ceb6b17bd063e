import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

// The two that are always in sight.
ColumnLayout {
    id: root

    required property Session session

    spacing: 10

    ValueSlider {
        from: 100
        label: qsTr("Crop radius")
        objectName: "radiusSlider"
        stepSize: 25
        tip: qsTr("The town that is circled, toured and exported")
        to: 3000
        value: root.session.city.radiusM
        valueText: Units.length(value)

        onMoved: root.session.city.radiusM = value
        onPressedChanged: root.session.city.showCrop(pressed)
    }

    ValueSlider {
        enabled: root.session.tour.hasChase
        from: 10
        label: qsTr("Chase distance")
        objectName: "chaseSlider"
        opacity: enabled ? 1 : 0.4
        stepSize: 1
        tip: qsTr("How far behind the vehicle the camera follows")
        to: 150
        value: root.session.camera.chaseM
        valueText: Units.length(value)

        onMoved: {
            root.session.camera.chaseM = value;
            root.session.tour.previewChase(pressed);
        }
        onPressedChanged: root.session.tour.previewChase(pressed)
    }
}
