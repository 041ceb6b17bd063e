pragma ComponentBehavior: Bound

import QtQuick
import TownTour.Stage

// A ride's figures and profile, along the bottom of a wide picture and the top of a tall one.
Item {
    id: root

    required property RideBoard ride
    required property real unitPx
    required property bool showsProfile
    // What else stands along the edges.
    property real leftInset
    property real topInset
    property real bottomInset
    readonly property bool isTall: height > 1.2 * width
    readonly property bool isNarrow: board.width < 900 * unitPx
    readonly property bool hasProfile: showsProfile && ride.profile.length > 0
    readonly property real margin: 44 * unitPx
    // How much it takes from those edges.
    readonly property real takenAbove: isTall ? board.y + board.height : 0
    readonly property real takenBelow: isTall ? 0 : height - board.y

    opacity: ride.opacity

    Rectangle {
        height: (root.isTall ? root.takenAbove : root.takenBelow) + 110 * root.unitPx
        rotation: root.isTall ? 180 : 0
        width: root.width
        y: root.isTall ? 0 : root.height - height

        gradient: Gradient {
            GradientStop {
                color: "#00050b14"
                position: 0
            }

            GradientStop {
                color: "#21050b14"
                position: 0.2
            }

            GradientStop {
                color: "#80050b14"
                position: 0.5
            }

            GradientStop {
                color: "#ad050b14"
                position: 1
            }
        }
    }

    Item {
        id: board

        height: !root.hasProfile ? grid.height : root.isNarrow ? grid.height + 18 * root.unitPx + profile.height : Math.max(grid.height, profile.height)
        width: root.width - x - root.margin
        x: root.isTall ? root.margin : Math.max(root.margin, root.leftInset)
        y: Math.round(root.isTall ? Math.max(root.topInset, 0.07 * root.height) : root.height - height - Math.max(root.bottomInset, 36 * root.unitPx))

        FigureGrid {
            id: grid

            readonly property int count: Math.max(1, figures.length)
            readonly property int rowCount: Math.ceil(count / (root.hasProfile || root.isNarrow ? 4 : 8))

            anchors.bottom: root.isNarrow ? undefined : parent.bottom
            columnPx: root.isNarrow ? board.width / columns : Math.min(154 * root.unitPx, board.width / columns)
            columns: Math.ceil(count / rowCount)
            figures: root.ride.figures
            objectName: "rideFigures"
            sizePx: Math.min(40 * root.unitPx, columnPx / 4.4)
        }

        HeightProfile {
            id: profile

            height: (root.isNarrow ? 78 : 112) * root.unitPx
            line: root.ride.profile
            marker: root.ride.marker
            objectName: "rideProfile"
            unitPx: root.unitPx
            visible: root.hasProfile
            width: board.width - x - highest.width
            x: root.isNarrow ? 0 : grid.width + 16 * root.unitPx
            y: board.height - height - (root.isNarrow ? 0 : 6 * root.unitPx)

            PlainLabel {
                id: highest

                anchors.left: parent.right
                color: "white"
                font.pixelSize: Math.max(1, 15 * root.unitPx)
                leftPadding: 12 * root.unitPx
                text: root.ride.highest
                y: Math.min(profile.pixelOf(Qt.point(0, Math.max(0, ...profile.line.map(point => point.y)))).y - height / 2, lowest.y - height)
            }

            PlainLabel {
                id: lowest

                anchors.bottom: parent.bottom
                anchors.left: parent.right
                color: "#d9ffffff"
                font: highest.font
                leftPadding: highest.leftPadding
                text: root.ride.lowest === root.ride.highest ? "" : root.ride.lowest
            }
        }
    }
}
