pragma ComponentBehavior: Bound

import QtQuick
import TownTour.Stage

// What the colors of the mapper's view stand for.
Row {
    id: root

    required property Stage stage

    objectName: "guessLegend"
    spacing: 14

    Repeater {
        model: [qsTr("Guessed"), qsTr("On the map"), qsTr("Corrected")]

        Row {
            id: key

            required property int index
            required property string modelData

            spacing: 6

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: root.stage.basisColors[key.index]
                height: 12
                radius: 3
                width: 12
            }

            PlainLabel {
                text: key.modelData
            }
        }
    }
}
