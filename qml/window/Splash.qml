import QtQuick
import TownTour.Controls
import TownTour.Models

Column {
    id: root

    required property Activity loading

    spacing: 18

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        name: "towntour"
        size: 88
    }

    Rail {
        fraction: root.loading.progress
        width: 180
    }
}
