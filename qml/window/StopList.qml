pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// The stops of the user's own route, to name and to put in order.
Card {
    id: root

    required property RouteModel route
    readonly property list<string> names: route.stopNames

    padding: 0
    width: 272

    contentItem: Scroller {
        Repeater {
            model: root.names.length

            RowLayout {
                id: row

                required property int index

                spacing: 2

                Pin {
                    Layout.preferredHeight: 22
                    Layout.preferredWidth: 22
                    Layout.rightMargin: 4
                    number: row.index + 1
                }

                Field {
                    Layout.fillWidth: true
                    maximumLength: 140
                    objectName: `stopName${row.index}`
                    placeholderText: qsTr("Name")
                    text: root.names[row.index] ?? ""
                    tip: qsTr("Shown in the film as the vehicle passes")

                    onAccepted: focus = false
                    onTextEdited: root.route.renameStop(row.index, text)
                }

                Step {
                    enabled: row.index > 0
                    iconName: "up"
                    objectName: `stopUp${row.index}`
                    tip: qsTr("Come here earlier")

                    onClicked: root.route.swapStops(row.index, row.index - 1)
                }

                Step {
                    enabled: row.index + 1 < root.names.length
                    iconName: "down"
                    tip: qsTr("Come here later")

                    onClicked: root.route.swapStops(row.index, row.index + 1)
                }

                Step {
                    iconName: "close"
                    tip: qsTr("Remove this stop")

                    onClicked: root.route.removeStop(row.index)
                }
            }
        }
    }

    component Step: PushButton {
        flat: true
        horizontalPadding: 2
    }
}
