import QtQuick
import TownTour.Controls
import TownTour.Models

Row {
    id: root

    required property TourController tour

    spacing: 4

    PushButton {
        flat: true
        iconName: "overview"
        tip: qsTr("Overview (1)")

        onClicked: root.tour.showView(TourController.Overview)
    }

    PushButton {
        flat: true
        iconName: "top"
        tip: qsTr("From above (2)")

        onClicked: root.tour.showView(TourController.Top)
    }

    PushButton {
        flat: true
        iconName: "skyline"
        tip: qsTr("Skyline (3)")

        onClicked: root.tour.showView(TourController.Skyline)
    }

    PushButton {
        flat: true
        iconName: "street"
        tip: qsTr("Street level (4)")

        onClicked: root.tour.showView(TourController.Street)
    }

    PushButton {
        flat: true
        iconName: "reset"
        tip: qsTr("Reset the view (R)")

        onClicked: root.tour.reset()
    }
}
