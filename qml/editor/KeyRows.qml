pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property ShotOptions shot
    readonly property list<var> keys: shot.fields.keys ?? []

    spacing: 10

    Paragraph {
        color: palette.placeholderText
        font.pixelSize: 12
        text: qsTr("Steer to the next view, and press K.")
    }

    Repeater {
        model: root.keys.length

        ColumnLayout {
            id: row

            required property int index
            readonly property var key: root.keys[index] ?? {}

            spacing: 2

            RowLayout {
                spacing: 4

                LinkButton {
                    Layout.fillWidth: true
                    Layout.leftMargin: -4
                    text: qsTr("Key %1").arg(row.index + 1)
                    tip: qsTr("Show this view")

                    onClicked: root.shot.showKey(row.index)
                }

                SecondsField {
                    Accessible.name: tip
                    implicitHeight: 28
                    implicitWidth: 52
                    seconds: (row.key.at_s ?? 0) - (root.keys[row.index - 1]?.at_s ?? 0)
                    tip: qsTr("Seconds since the key before")
                    visible: row.index > 0

                    onSecondsEntered: seconds => root.shot.setKeyGapS(row.index, Math.min(600, Math.max(0.1, seconds)))
                }

                Check {
                    checked: row.key.ease === "on"
                    text: qsTr("Ease")
                    tip: qsTr("Come to rest at this view")

                    onToggled: root.shot.setOfKey(row.index, "ease", checked)
                }

                PushButton {
                    enabled: root.keys.length > 1
                    flat: true
                    iconName: "trash"
                    tip: qsTr("Delete this key")

                    onClicked: root.shot.removeKey(row.index)
                }
            }

            ValueSlider {
                from: 20
                label: qsTr("Field of view")
                objectName: "fov"
                stepSize: 1
                tip: qsTr("How wide the camera sees")
                to: 100
                value: row.key.fov ?? 50
                valueText: qsTr("%L1°").arg(Math.round(value))

                onMoved: root.shot.setOfKey(row.index, "fov", value)
            }
        }
    }
}
