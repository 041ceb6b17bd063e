import QtQuick
import TownTour.Stage

// The end of a ride: its name over the whole route, and its totals under it.
Rectangle {
    id: root

    required property RideBoard ride
    required property Titles titles
    required property real unitPx
    property real bottomInset
    readonly property bool isTall: height > 1.2 * width

    opacity: ride.closingOpacity

    gradient: Gradient {
        GradientStop {
            color: "#a6050b14"
            position: 0
        }

        GradientStop {
            color: "#00050b14"
            position: 0.36
        }

        GradientStop {
            color: "#00050b14"
            position: 0.58
        }

        GradientStop {
            color: "#c7050b14"
            position: 1
        }
    }

    Lettering {
        anchors.horizontalCenter: parent.horizontalCenter
        heading: root.titles.heading
        objectName: "card"
        sizePx: 48 * root.unitPx
        subheading: root.titles.subheading
        width: root.width - 120 * root.unitPx
        y: Math.round((root.isTall ? 0.13 : 0.065) * root.height)
    }

    FigureGrid {
        anchors.horizontalCenter: parent.horizontalCenter
        columnPx: Math.min(270 * root.unitPx, (root.width - 40 * root.unitPx) / columns)
        columns: Math.max(1, root.isTall && figures.length === 4 ? 2 : figures.length)
        figures: root.ride.totals
        isCentered: true
        objectName: "rideTotals"
        sizePx: Math.min(56 * root.unitPx, columnPx / 4.2)
        y: Math.round(root.height - height - Math.max(root.bottomInset, (root.isTall ? 0.13 : 0.06) * root.height))
    }
}
