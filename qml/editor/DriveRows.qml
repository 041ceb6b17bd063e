import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

ColumnLayout {
    id: root

    required property ShotOptions shot
    required property RouteModel route

    spacing: 10

    ValueSlider {
        from: 0
        label: qsTr("Starts at")
        objectName: "from_m"
        stepSize: 5
        tip: qsTr("How far along the route the shot begins")
        to: Math.max(0, Math.floor(root.route.lengthM / 5 - 2) * 5)
        value: root.shot.fields.from_m ?? 0
        valueText: Units.length(value)

        onMoved: root.shot.set("from_m", value)
    }

    Segments {
        readonly property list<string> cameras: ["chase", "driver", "follow"]

        current: cameras.indexOf(root.shot.fields.camera ?? "")
        names: [qsTr("Chase"), qsTr("Driver"), qsTr("Follow")]
        tip: qsTr("Behind the vehicle, in its seat, or high over all of a ride")

        onChosen: index => root.shot.set("camera", cameras[index])
    }

    ValueSlider {
        from: 0
        label: qsTr("Pause at each stop")
        objectName: "pause_s"
        stepSize: 0.5
        tip: qsTr("How long the vehicle waits at the stops on its way")
        to: 10
        value: root.shot.fields.pause_s ?? 0
        visible: root.route.stops.length > 2
        valueText: qsTr("%L1 s").arg(value)

        onMoved: root.shot.set("pause_s", value)
    }
}
