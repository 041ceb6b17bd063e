pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

Sheet {
    id: root

    component Hint: RowLayout {
        id: hint

        required property string keys
        required property string effect

        Layout.preferredWidth: 1
        spacing: 10

        PlainLabel {
            Layout.fillWidth: true
            text: hint.effect
        }

        Rectangle {
            color: Qt.alpha(Theme.text, 0.1)
            implicitHeight: 24
            implicitWidth: Math.max(24, cap.implicitWidth + 14)
            radius: 5

            Note {
                id: cap

                anchors.centerIn: parent
                color: Theme.text
                text: hint.keys
            }
        }
    }

    required property Session session

    objectName: "keysDialog"
    preferredWidth: 680
    title: qsTr("Keys and mouse")

    GridLayout {
        columnSpacing: 36
        flow: GridLayout.TopToBottom
        rowSpacing: 6
        rows: 14

        Hint {
            effect: qsTr("Orbit")
            keys: qsTr("Drag")
        }

        Hint {
            effect: qsTr("Pan")
            keys: qsTr("Right-drag")
        }

        Hint {
            effect: qsTr("Closer and farther")
            keys: qsTr("Wheel, pinch, + −")
        }

        Hint {
            effect: qsTr("About a building")
            keys: qsTr("Click")
        }

        Hint {
            effect: qsTr("Fly to a spot")
            keys: qsTr("Double-click")
        }

        Hint {
            effect: qsTr("Fly")
            keys: qsTr("W A S D, arrows")
        }

        Hint {
            effect: qsTr("Sink and rise")
            keys: "Q E"
        }

        Hint {
            effect: qsTr("Orbit by key")
            keys: qsTr("Shift+arrows")
        }

        Hint {
            effect: qsTr("View presets")
            keys: "1 2 3 4"
        }

        Hint {
            effect: qsTr("Reset the view")
            keys: "R"
        }

        Hint {
            effect: qsTr("Resume the tour")
            keys: "T"
        }

        Hint {
            effect: qsTr("Pause and play")
            keys: qsTr("Space")
        }

        Hint {
            effect: qsTr("Minimap")
            keys: "M"
        }

        Hint {
            effect: qsTr("Hide the panels")
            keys: "H"
        }

        Hint {
            effect: qsTr("Show what is guessed")
            keys: "G"
        }

        Hint {
            effect: qsTr("Search")
            keys: qsTr("Ctrl+F")
        }

        Hint {
            effect: qsTr("Debug overlay")
            keys: "F3"
        }

        Hint {
            effect: qsTr("Menu")
            keys: "F10"
        }

        Hint {
            effect: qsTr("Full screen")
            keys: "F11"
        }

        Hint {
            effect: qsTr("Next control")
            keys: qsTr("Tab")
        }

        Hint {
            effect: qsTr("Leave a mode")
            keys: qsTr("Esc")
        }

        Hint {
            effect: qsTr("Start")
            keys: "F1"
        }

        Hint {
            effect: qsTr("Edit film")
            keys: "F2"
        }

        Hint {
            effect: qsTr("Undo")
            keys: qsTr("Ctrl+Z")
        }

        Hint {
            effect: qsTr("Add this view")
            keys: "K"
        }

        Hint {
            effect: qsTr("Trim the shot to here")
            keys: "I O"
        }

        Hint {
            effect: qsTr("Move the shot")
            keys: qsTr("Ctrl+arrows")
        }

        Hint {
            effect: qsTr("Its length")
            keys: qsTr("Shift+arrows")
        }
    }
}
