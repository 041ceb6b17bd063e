import QtQuick
import QtQuick.Layouts

// A slider under its name and its value.
KnobSlider {
    id: root

    required property string valueText

    Layout.fillWidth: true
    bottomPadding: 2
    snapMode: KnobSlider.SnapAlways
    topPadding: 22

    Note {
        text: root.label
        width: figure.x - 8
    }

    Note {
        id: figure

        anchors.right: parent.right
        color: root.palette.text
        text: root.valueText
    }
}
