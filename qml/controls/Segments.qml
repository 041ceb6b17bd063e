pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import TownTour.Picture

// A choice among a few, all in sight. It only reports a choice; `current` is its owner's to set.
ColumnLayout {
    id: root

    property string label
    required property string tip
    required property list<string> names
    required property int current

    signal chosen(index: int)

    spacing: 5

    Note {
        text: root.label
        visible: text !== ""
    }

    Rectangle {
        Layout.fillWidth: true
        color: Qt.alpha(Theme.text, 0.08)
        implicitHeight: 28
        radius: 7

        RowLayout {
            anchors.fill: parent
            spacing: 0

            Repeater {
                model: root.names

                PushButton {
                    required property int index
                    required property string modelData

                    Accessible.checked: highlighted
                    Accessible.role: Accessible.RadioButton
                    Layout.fillWidth: true
                    flat: true
                    highlighted: index === root.current
                    horizontalPadding: 6
                    implicitHeight: 28
                    text: modelData
                    tip: root.tip

                    onClicked: root.chosen(index)
                }
            }
        }
    }
}
