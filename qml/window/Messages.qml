import QtQuick
import TownTour.Controls
import TownTour.Models

// Everything that comes and goes, stacked above the timeline. What goes by itself lies on top, so
// that it moves no button from under the pointer.
Column {
    id: root

    required property Session session

    spacing: 8

    MessageCard {
        iconName: "check"
        text: root.session.notices.news

        onDismissed: root.session.notices.news = ""
    }

    ProgressCard {
        activity: root.session.city.loading
        objectName: "loadProgress"
    }

    ProgressCard {
        activity: root.session.places.download
        objectName: "downloadProgress"
    }

    ProgressCard {
        activity: root.session.exporter.saving
    }

    ProgressCard {
        activity: root.session.exporter.filming
        objectName: "filmProgress"
    }

    MessageCard {
        iconName: "warning"
        objectName: "warning"
        text: root.session.notices.warning

        onDismissed: root.session.notices.warning = ""
    }

    MessageCard {
        objectName: "offer"
        text: root.session.keeper.offer

        onDismissed: root.session.keeper.postponeOffer()

        PushButton {
            highlighted: true
            objectName: "restoreWork"
            text: qsTr("Restore")
            tip: qsTr("Open it as it was")

            onClicked: root.session.keeper.acceptOffer()
        }

        PushButton {
            flat: true
            iconName: "trash"
            tip: qsTr("Delete it")

            onClicked: root.session.keeper.discardOffer()
        }
    }

    MessageCard {
        objectName: "mapOffer"
        text: root.session.places.download.isBusy ? "" : root.session.ride.mapOffer

        onDismissed: root.session.ride.declineMap()

        Check {
            anchors.verticalCenter: parent.verticalCenter
            checked: root.session.places.fetchesRideTerrain
            text: qsTr("Terrain")
            tip: qsTr("Also fetch heights, from the public terrain tiles on Amazon S3")

            onToggled: root.session.places.fetchesRideTerrain = checked
        }

        PushButton {
            highlighted: true
            objectName: "downloadRide"
            text: qsTr("Download")
            tip: qsTr("Fetch the map along the ride from the Overpass server, which learns where it runs")

            onClicked: root.session.places.fetchAlongTrack()
        }
    }

    MessageCard {
        objectName: "filmOffer"
        text: root.session.ride.filmOffer

        onDismissed: root.session.ride.declineFilm()

        PushButton {
            highlighted: true
            objectName: "makeRideFilm"
            text: qsTr("Make it")
            tip: qsTr("One minute with the follow camera and the ride's figures")

            onClicked: root.session.ride.makeFilm()
        }
    }

    MessageCard {
        id: savedCard

        readonly property SavedFile file: root.session.exporter.saved

        iconName: "check"
        objectName: "savedFile"
        text: file.text

        onDismissed: file.setUrl("")

        PushButton {
            highlighted: true
            text: qsTr("Open")
            tip: qsTr("Look at it")

            onClicked: Qt.openUrlExternally(savedCard.file.url)
        }

        PushButton {
            objectName: "copySaved"
            text: qsTr("Copy")
            tip: qsTr("Copy it, to paste into a message")

            onClicked: savedCard.file.copy()
        }

        PushButton {
            iconName: "folder"
            tip: qsTr("Show its folder")

            onClicked: Qt.openUrlExternally(savedCard.file.folder)
        }
    }

    GuessCard {
        session: root.session
    }

    MessageCard {
        isDismissible: false
        text: root.session.route.isPicking ? qsTr("Click two or more stops in the scene or on the minimap.") : ""

        PushButton {
            enabled: root.session.route.stops.length > 0
            text: qsTr("Undo")
            tip: qsTr("Remove the last stop")

            onClicked: root.session.route.removeStop(root.session.route.stops.length - 1)
        }

        PushButton {
            highlighted: true
            objectName: "finishPicking"
            text: qsTr("Done")
            tip: qsTr("Stop picking, and drive the route")

            onClicked: root.session.route.finishPicking()
        }
    }
}
