import QtQuick

// The film's title, high in the frame.
Item {
    id: root

    required property string text
    required property real unitPx

    Rectangle {
        height: lines.y + lines.height + 190 * root.unitPx
        width: root.width

        gradient: Gradient {
            GradientStop {
                color: "#59082048"
                position: 0
            }
            GradientStop {
                color: "#66082048"
                position: 0.5
            }
            GradientStop {
                color: "#1f082048"
                position: 0.8
            }
            GradientStop {
                color: "#00082048"
                position: 1
            }
        }
    }

    Lettering {
        id: lines

        anchors.horizontalCenter: parent.horizontalCenter
        heading: root.text.split("\n")[0]
        objectName: "title"
        sizePx: 60 * root.unitPx
        subheading: root.text.split("\n").slice(1).join("\n")
        width: root.width - 120 * root.unitPx
        y: Math.round(0.2 * root.height)
    }
}
