import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

ColumnLayout {
    id: root

    required property ShotOptions shot

    spacing: 10

    ValueSlider {
        from: 0
        label: qsTr("Side")
        objectName: "from_deg"
        stepSize: 1
        tip: qsTr("The compass direction that the camera starts from")
        to: 360
        value: ((root.shot.fields.from_deg ?? 0) + 360) % 360
        valueText: qsTr("%L1°").arg(Math.round(value))

        onMoved: root.shot.set("from_deg", value)
    }

    ValueSlider {
        from: 0
        label: qsTr("Height")
        objectName: "elevation_deg"
        stepSize: 1
        tip: qsTr("How steeply the camera looks down")
        to: 85
        value: root.shot.fields.elevation_deg ?? 0
        valueText: qsTr("%L1°").arg(Math.round(value))

        onMoved: root.shot.set("elevation_deg", value)
    }

    ValueSlider {
        from: Math.log(10)
        label: qsTr("Distance")
        objectName: "distance_m"
        stepSize: 0.02
        tip: qsTr("How far away the camera circles")
        to: Math.log(5000)
        value: Math.log(root.shot.fields.distance_m ?? 10)
        valueText: Units.length(Math.exp(value))

        onMoved: root.shot.set("distance_m", Math.round(Math.exp(value)))
    }
}
