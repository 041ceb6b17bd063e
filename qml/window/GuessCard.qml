import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// Chooses and explains the colors of the mapper's view.
Card {
    id: root

    required property Session session
    readonly property SceneOptions options: session.sceneOptions

    padding: 8
    visible: options.guesses > 0
    width: parent.width

    contentItem: GridLayout {
        columns: 2
        rowSpacing: 6

        Segments {
            current: root.options.guesses - 1
            names: [qsTr("Height"), qsTr("Roof shape"), qsTr("Colors")]
            tip: qsTr("Color the buildings by whether the map has this")

            onChosen: index => root.options.guesses = index + 1
        }

        PushButton {
            flat: true
            iconName: "close"
            tip: qsTr("Show the real colors again")

            onClicked: root.options.guesses = 0
        }

        GuessLegend {
            Layout.alignment: Qt.AlignHCenter
            stage: root.session.stage
        }
    }
}
