import QtQuick
import TownTour.Models

// Everything that comes and goes, stacked above the timeline.
Column {
    id: root

    required property Session session

    spacing: 8

    MessageCard {
        iconName: "warning"
        objectName: "warning"
        text: root.session.notices.warning

        onDismissed: root.session.notices.warning = ""
    }

    MessageCard {
        iconName: "check"
        text: root.session.notices.news

        onDismissed: root.session.notices.news = ""
    }

    MessageCard {
        detail: root.session.picker.building.detail
        objectName: "buildingCard"
        text: root.session.picker.building.title

        onDismissed: root.session.picker.clear()

        PushButton {
            flat: true
            iconName: "link"
            tip: qsTr("Show on openstreetmap.org")
            visible: root.session.picker.building.link !== ""

            onClicked: Qt.openUrlExternally(root.session.picker.building.link)
        }
    }

    MessageCard {
        isDismissible: false
        text: root.session.route.isPicking ? qsTr("Click two or more stops in the scene or on the minimap.") : ""

        PushButton {
            enabled: root.session.route.stops.length > 0
            text: qsTr("Undo")
            tip: qsTr("Remove the last stop")

            onClicked: root.session.route.removeLastStop()
        }

        PushButton {
            highlighted: true
            objectName: "finishPicking"
            text: qsTr("Done")
            tip: qsTr("Stop picking, and drive the route")

            onClicked: root.session.route.finishPicking()
        }
    }

    ProgressCard {
        activity: root.session.exporter.filming
        objectName: "filmProgress"
    }

    ProgressCard {
        activity: root.session.exporter.saving
    }

    ProgressCard {
        activity: root.session.places.download
        objectName: "downloadProgress"
    }

    ProgressCard {
        activity: root.session.city.loading
        objectName: "loadProgress"
    }
}
