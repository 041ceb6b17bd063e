import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

ColumnLayout {
    id: root

    required property RouteModel route
    required property Commands commands

    spacing: 10

    Segments {
        current: root.route.kind
        label: qsTr("Route · %1").arg(Units.roughDistance(root.route.lengthM))
        names: [qsTr("Scenic"), qsTr("Longest"), qsTr("Pick stops")]
        tip: qsTr("The best streets, the longest road, or your own way")

        onChosen: index => root.route.kind = index
    }

    PushButton {
        Layout.fillWidth: true
        highlighted: root.route.kind === RouteModel.Track
        iconName: "route"
        implicitHeight: 28
        text: qsTr("Follow a track…")
        tip: qsTr("Drive a recorded track or a planned route")

        onClicked: root.commands.dialogs.show("OpenTrackDialog", {})
    }

    ValueSlider {
        label: qsTr("Hidden at each end")
        objectName: "privacySlider"
        stepSize: 50
        tip: qsTr("Keeps pictures and films from showing where the ride starts and ends")
        to: Math.max(1000, root.route.privacyM)
        value: root.route.privacyM
        valueText: Units.length(value)
        visible: root.route.isRecorded

        onMoved: root.route.privacyM = value
    }

    Segments {
        current: root.route.travel
        label: qsTr("Travel by")
        names: [qsTr("Car"), qsTr("Bike"), qsTr("Foot")]
        tip: qsTr("Which ways the route may use")

        onChosen: index => root.route.travel = index
    }

    Segments {
        current: root.route.driveOn
        label: qsTr("Drive on")
        names: [qsTr("Auto"), qsTr("Left"), qsTr("Right")]
        tip: qsTr("The side of the road")

        onChosen: index => root.route.driveOn = index
    }
}
