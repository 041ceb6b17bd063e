import QtQuick
import TownTour.Stage

// A shot's caption, low in the frame, on the side where its script begins.
Item {
    id: root

    required property Titles titles
    required property real unitPx
    // What else stands in the bottom left corner, and along the bottom.
    property real leftInset
    property real bottomInset
    readonly property bool isTall: height > 1.2 * width
    readonly property real margin: 44 * unitPx

    LayoutMirroring.childrenInherit: true
    LayoutMirroring.enabled: titles.isRightToLeft
    opacity: titles.captionOpacity
    visible: opacity > 0

    Rectangle {
        anchors.bottom: parent.bottom
        height: root.height - words.y + 150 * root.unitPx
        width: root.width

        gradient: Gradient {
            GradientStop {
                color: "#00000000"
                position: 0
            }
            GradientStop {
                color: "#26000000"
                position: 0.3
            }
            GradientStop {
                color: "#73000000"
                position: 0.65
            }
            GradientStop {
                color: "#8c000000"
                position: 1
            }
        }
    }

    Item {
        id: words

        height: lines.height
        width: root.width - x - root.margin
        x: root.isTall ? root.margin : Math.max(root.margin, root.leftInset)
        // A phone's own buttons cover the bottom of a tall film.
        y: Math.round(root.height - height - Math.max(root.bottomInset, root.isTall ? 0.2 * root.height : 56 * root.unitPx))

        Rectangle {
            id: bar

            anchors.left: parent.left
            color: Theme.accent
            height: parent.height
            radius: width / 2
            width: 5 * root.unitPx
        }

        Lettering {
            id: lines

            alignment: root.titles.isRightToLeft ? Text.AlignRight : Text.AlignLeft
            anchors.left: bar.right
            anchors.leftMargin: 18 * root.unitPx
            anchors.right: parent.right
            heading: root.titles.heading
            objectName: "caption"
            sizePx: 42 * root.unitPx
            subheading: root.titles.subheading
        }
    }
}
