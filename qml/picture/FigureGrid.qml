pragma ComponentBehavior: Bound

import QtQuick
import TownTour.Stage

// A ride's figures in columns of one width, so that none moves as its digits change.
Grid {
    id: root

    required property list<rideFigure> figures
    required property real sizePx
    required property real columnPx
    property bool isCentered

    rowSpacing: 0.35 * sizePx

    Repeater {
        model: root.figures.length

        Item {
            id: cell

            required property int index
            readonly property rideFigure figure: root.figures[Math.min(index, root.figures.length - 1)]

            height: 1.62 * root.sizePx
            opacity: figure.number === "" ? 0 : 1
            width: root.columnPx

            PlainLabel {
                color: "#d9ffffff"
                font.capitalization: Font.AllUppercase
                font.letterSpacing: 0.02 * root.sizePx
                font.pixelSize: Math.max(1, 0.38 * root.sizePx)
                font.weight: Font.Medium
                horizontalAlignment: root.isCentered ? Text.AlignHCenter : Text.AlignLeft
                text: cell.figure.name
                width: cell.width
            }

            PlainLabel {
                id: number

                anchors.bottom: parent.bottom
                color: "white"
                font.features: ({
                        "tnum": 1
                    })
                font.pixelSize: Math.max(1, root.sizePx)
                font.weight: Font.DemiBold
                text: cell.figure.number
                x: root.isCentered ? (cell.width - width - unit.width) / 2 : 0
            }

            PlainLabel {
                id: unit

                anchors.baseline: number.baseline
                anchors.left: number.right
                color: "white"
                font.pixelSize: Math.max(1, 0.48 * root.sizePx)
                font.weight: Font.Medium
                leftPadding: 0.14 * root.sizePx
                text: cell.figure.unit
            }
        }
    }
}
