pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// The film's shots in a row, under the buttons that add and change them.
Card {
    id: root

    required property Session session
    readonly property FilmEditor editor: session.editor
    readonly property list<shotCard> cards: editor.cards
    readonly property list<url> pictures: session.thumbnails.pictures
    readonly property bool isNarrow: width < 1080

    function stepByKey(event: KeyEvent): void {
        const step = event.key === Qt.Key_Left ? -1 : 1;
        if (event.modifiers & Qt.ControlModifier)
            editor.moveTo(editor.selected + step);
        else if (event.modifiers & Qt.ShiftModifier)
            editor.setSeconds(cards[editor.selected].seconds + step / 2);
        else
            editor.selected += step;
    }

    padding: 8

    contentItem: ColumnLayout {
        spacing: 8

        RowLayout {
            spacing: 4

            PushButton {

                iconName: "orbit"
                objectName: "addOrbit"
                text: root.isNarrow ? "" : qsTr("Orbit")
                tip: qsTr("Add an orbit of what you have steered to, or of the town")

                onClicked: root.editor.addOrbit()
            }

            PushButton {
                enabled: root.editor.canAddFlight

                iconName: "flight"
                objectName: "addFlight"
                text: root.isNarrow ? "" : qsTr("Flight")
                tip: qsTr("Fly from this shot to the next")

                onClicked: root.editor.addFlight()
            }

            PushButton {

                iconName: "route"
                objectName: "addDrive"
                text: root.isNarrow ? "" : qsTr("Drive")
                tip: qsTr("Add a stretch of the route")

                onClicked: root.editor.addDrive()
            }

            PushButton {

                iconName: "card"
                objectName: "addCard"
                text: root.isNarrow ? "" : qsTr("Card")
                tip: qsTr("Add a title or an ending")

                onClicked: root.editor.addCard()
            }

            PushButton {

                iconName: "keys"
                objectName: "addView"
                text: root.isNarrow ? "" : qsTr("Add this view")
                tip: qsTr("Make the view on screen a key of a camera move (K)")

                onClicked: root.editor.addView()
            }

            Item {
                Layout.fillWidth: true
            }

            PushButton {

                flat: true
                iconName: "copy"
                objectName: "duplicateShot"

                tip: qsTr("Duplicate the shot (Ctrl+D)")

                onClicked: root.editor.duplicate()
            }

            PushButton {
                enabled: root.editor.canRemove
                flat: true
                iconName: "trash"
                objectName: "deleteShot"

                tip: qsTr("Delete the shot (Delete)")

                onClicked: root.editor.remove()
            }

            PushButton {
                enabled: root.session.history.canUndo
                flat: true
                iconName: "undo"
                objectName: "undo"

                tip: qsTr("Undo (Ctrl+Z)")

                onClicked: root.session.history.undo()
            }

            PushButton {
                enabled: root.session.history.canRedo
                flat: true
                iconName: "redo"
                objectName: "redo"

                tip: qsTr("Redo (Ctrl+Shift+Z)")

                onClicked: root.session.history.redo()
            }

            LengthControl {
                Layout.fillWidth: false
                Layout.leftMargin: 12
                film: root.session.exporter.film
            }
        }

        ListView {
            id: tiles

            Accessible.description: qsTr("Arrows choose a shot. With Ctrl they move it, and with Shift they trim it")
            Accessible.name: qsTr("Shots")
            Accessible.role: Accessible.List
            Layout.fillWidth: true
            Layout.preferredHeight: root.isNarrow ? 66 : 80
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            keyNavigationEnabled: false
            model: root.cards.length
            objectName: "shots"
            orientation: ListView.Horizontal
            spacing: 8

            ScrollBar.horizontal: ThinScrollBar {}

            delegate: ShotTile {
                required property int index

                card: root.cards[Math.min(index, root.cards.length - 1)]
                height: tiles.height
                isSelected: index === root.editor.selected
                number: index + 1
                objectName: `shot${number}`
                picture: root.pictures[index] ?? ""

                onMoved: places => root.editor.moveTo(index + places)
                onPicked: {
                    tiles.forceActiveFocus();
                    root.editor.selected = index;
                }
                onTrimmed: seconds => root.editor.setSeconds(seconds)
            }

            Keys.onLeftPressed: event => root.stepByKey(event)
            Keys.onRightPressed: event => root.stepByKey(event)

            WheelHandler {
                onWheel: event => tiles.contentX = Math.max(tiles.originX, Math.min(tiles.originX + tiles.contentWidth - tiles.width, tiles.contentX - event.angleDelta.x - event.angleDelta.y))
            }

            Connections {
                function onChanged(): void {
                    Qt.callLater(tiles.showSelected);
                }

                target: root.editor
            }

            function showSelected(): void {
                positionViewAtIndex(root.editor.selected, ListView.Contain);
            }
        }
    }

    Shortcut {
        sequence: "K"

        onActivated: root.editor.addView()
    }

    Shortcut {
        sequence: "I"

        onActivated: root.editor.trimToPlayhead(true)
    }

    Shortcut {
        sequence: "O"

        onActivated: root.editor.trimToPlayhead(false)
    }

    Shortcut {
        sequence: "Ctrl+D"

        onActivated: root.editor.duplicate()
    }

    Shortcut {
        sequence: "Delete"

        onActivated: root.editor.remove()
    }
}
