import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property RideOptions ride
    required property Commands commands

    spacing: 10

    PushButton {
        Layout.fillWidth: true
        enabled: root.ride.hasTrack
        iconName: "star"
        implicitHeight: 28
        text: qsTr("Set up a ride film")
        tip: qsTr("One minute with the follow camera and the ride's figures")

        onClicked: root.ride.makeFilm()
    }

    Check {
        checked: root.ride.showsFigures
        text: qsTr("Figures and profile")
        tip: qsTr("Show distance, time, speed, heights and sensors, and the totals at the end")

        onToggled: root.ride.showsFigures = checked
    }

    Segments {
        current: root.ride.trail
        label: qsTr("Trail color")
        names: [qsTr("Plain"), qsTr("Speed"), qsTr("Gradient")]
        tip: qsTr("What the route's colors show")

        onChosen: index => root.ride.trail = index
    }

    Segments {
        current: root.ride.units
        label: qsTr("Units")
        names: [qsTr("Auto"), qsTr("Metric"), qsTr("Imperial")]
        tip: qsTr("Of the figures in the picture")

        onChosen: index => root.ride.units = index
    }

    RowLayout {
        PushButton {
            Layout.fillWidth: true
            iconName: "photo"
            implicitHeight: 28
            objectName: "addPhotos"
            text: root.ride.photosName || qsTr("Add photos…")
            tip: qsTr("A folder of pictures to show where they were taken")

            onClicked: root.commands.dialogs.show("OpenPhotosDialog", {})
        }

        PushButton {
            flat: true
            iconName: "close"
            implicitHeight: 28
            tip: qsTr("Take the photos out of the film")
            visible: root.ride.photosName !== ""

            onClicked: root.ride.setPhotos("")
        }
    }

    RowLayout {
        visible: root.ride.photosName !== ""

        Note {
            Layout.fillWidth: true
            text: qsTr("Shift their clock")
        }

        ValueField {
            implicitWidth: 96
            objectName: "photoShift"
            placeholderText: "+0:00"
            shown: root.ride.photoShift
            tip: qsTr("Hours and minutes to add to the times of photos that have no position")

            onEntered: text => root.ride.photoShift = text
        }
    }
}
