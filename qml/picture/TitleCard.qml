import QtQuick

// Large words in the middle of the picture, which is dimmed behind them.
Rectangle {
    id: root

    required property string heading
    required property string subheading
    required property real unitPx

    gradient: Gradient {
        GradientStop {
            color: "#00081428"
            position: 0
        }
        GradientStop {
            color: "#66081428"
            position: 0.38
        }
        GradientStop {
            color: "#66081428"
            position: 0.62
        }
        GradientStop {
            color: "#1a081428"
            position: 1
        }
    }

    Lettering {
        id: lines

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -14 * root.unitPx
        heading: root.heading
        objectName: "card"
        sizePx: 76 * root.unitPx
        subheading: root.subheading
        width: root.width - 120 * root.unitPx
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: lines.bottom
        anchors.topMargin: 22 * root.unitPx
        color: Theme.accent
        height: 5 * root.unitPx
        radius: height / 2
        width: 72 * root.unitPx
    }
}
