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
        columns: 3
        rowSpacing: 6

        Segments {
            Layout.columnSpan: 2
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

        Paragraph {
            leftPadding: 6
            objectName: "guessSummary"
            text: root.session.guesses.summary
        }

        PushButton {
            Layout.columnSpan: 2
            Layout.rowSpan: 2
            enabled: root.session.guesses.hasAny
            highlighted: true
            objectName: "nextGuess"
            text: qsTr("Next house")
            tip: qsTr("Fly to the nearest one that lacks it")

            onClicked: root.session.guesses.visitNext()
        }

        GuessLegend {
            Layout.leftMargin: 6
            stage: root.session.stage
        }
    }
}
