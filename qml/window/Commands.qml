pragma ComponentBehavior: Bound
import QtCore
import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls
import TownTour.Models

// All that the menu, the buttons and the shortcuts can do.
Item {
    id: root

    required property Session session
    required property Dialogs dialogs
    required property Item picture
    required property Window window
    readonly property Command start: Command {
        checkable: true
        shortcut: "F1"
        text: qsTr("Start")
        tip: qsTr("Find your house, or film your town or a ride (F1)")

        onTriggered: {
            remembered.offersStart = checked;
            if (!checked)
                return;
            root.leaveModes();
            root.session.editor.isOpen = false;
        }
    }
    readonly property Command findHouse: Command {
        enabled: root.session.stage.hasTown
        text: qsTr("Find my house")
        tip: qsTr("Give it its color, and send a picture")

        onTriggered: {
            root.session.sceneOptions.guesses = 0;
            root.session.search.seeksHouse = true;
            root.find.trigger();
        }
    }
    readonly property Command filmTown: Command {
        enabled: root.session.stage.hasTown
        text: qsTr("Film this town")
        tip: qsTr("Its best sights in 45 seconds")

        onTriggered: root.session.editor.filmTown()
    }
    readonly property Command filmRide: Command {
        text: qsTr("Film a ride")
        tip: qsTr("From a GPX or FIT file, for a phone too")

        onTriggered: root.dialogs.show("OpenTrackDialog", {
            "makesFilm": true
        })
    }
    readonly property Command showMissingHeights: Command {
        enabled: root.session.stage.hasTown
        text: qsTr("Improve the map")
        tip: qsTr("See which houses lack a height")

        onTriggered: {
            root.session.sceneOptions.guesses = 1;
            root.session.tour.showView(TourController.Overview);
        }
    }
    readonly property Command openFile: Command {
        shortcut: StandardKey.Open
        text: qsTr("Open file…")
        tip: qsTr("Open a town, a saved tour or a track")

        onTriggered: root.dialogs.show("OpenFileDialog", {})
    }
    readonly property Command openPlace: Command {
        shortcut: "Ctrl+L"
        text: qsTr("Open place…")
        tip: qsTr("Download any place from OpenStreetMap")

        onTriggered: root.dialogs.show("OpenPlaceDialog", {})
    }
    readonly property Command recent: Command {
        shortcut: "Ctrl+R"
        text: qsTr("Recent towns…")
        tip: qsTr("Reopen a town, without a network")

        onTriggered: root.dialogs.show("RecentDialog", {})
    }
    readonly property Command places: Command {
        enabled: root.session.city.hasPlaces
        text: qsTr("Places in this file…")
        tip: qsTr("Jump to another town of the same file")

        onTriggered: root.dialogs.show("PlacesDialog", {})
    }
    readonly property Command openTerrain: Command {
        text: qsTr("Open terrain…")
        tip: qsTr("Seat the town on one or more elevation rasters")

        onTriggered: root.dialogs.show("OpenTerrainDialog", {})
    }
    readonly property Command problems: Command {
        enabled: root.session.problems.entries.length > 0
        text: qsTr("Problems in the map…")
        tip: qsTr("List what was repaired or left out")

        onTriggered: root.dialogs.show("ProblemsDialog", {})
    }
    readonly property Command guesses: Command {
        checkable: true
        checked: root.session.sceneOptions.guesses > 0
        enabled: root.session.stage.hasTown
        shortcut: "G"
        text: qsTr("Show what is guessed")
        tip: qsTr("Color the buildings by what the map lacks")

        onTriggered: root.session.sceneOptions.guesses = checked ? 1 : 0
    }
    readonly property Command corrections: Command {
        enabled: root.session.corrections.entries.length > 0
        text: qsTr("Corrections…")
        tip: qsTr("List the buildings that you have corrected or hidden")

        onTriggered: root.dialogs.show("CorrectionsDialog", {})
    }
    readonly property Command inForce: Command {
        text: qsTr("Settings in force…")
        tip: qsTr("See and reset every setting that differs from its default")

        onTriggered: root.dialogs.show("SettingsInForceDialog", {})
    }
    readonly property Command saveTour: Command {
        enabled: root.session.stage.hasTown
        shortcut: StandardKey.Save
        text: qsTr("Save tour")
        tip: qsTr("Save the town, route and shots as a small file")

        onTriggered: root.session.keeper.tourFile.toString() ? root.session.exporter.saveTour(root.session.keeper.tourFile) : root.saveTourAs.trigger()
    }
    readonly property Command saveTourAs: Command {
        enabled: root.session.stage.hasTown
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save tour as…")
        tip: qsTr("Save it under another name")

        onTriggered: root.dialogs.show("SaveTourDialog", {})
    }
    readonly property Command edit: Command {
        checkable: true
        checked: root.session.editor.isOpen
        enabled: root.session.stage.hasTown
        shortcut: "F2"
        text: qsTr("Edit film")
        tip: qsTr("Choose the film's shots, captions, logo and music (F2)")

        onTriggered: root.session.editor.isOpen = checked
    }
    readonly property Command undo: Command {
        enabled: root.session.history.canUndo
        shortcut: "Ctrl+Z"
        text: qsTr("Undo")
        tip: qsTr("Take back the last change")

        onTriggered: root.session.history.undo()
    }
    readonly property Command redo: Command {
        enabled: root.session.history.canRedo
        shortcut: "Ctrl+Shift+Z"
        text: qsTr("Redo")
        tip: qsTr("Make the change again")

        onTriggered: root.session.history.redo()
    }
    readonly property Command savePicture: Command {
        enabled: root.session.stage.hasTown
        shortcut: "Ctrl+P"
        text: qsTr("Save picture…")
        tip: qsTr("Save this view as a picture")

        onTriggered: root.dialogs.show("SavePictureDialog", {
            "picture": root.picture
        })
    }
    readonly property Command exportFilm: Command {
        enabled: root.session.stage.hasTown
        shortcut: "Ctrl+E"
        text: qsTr("Export film…")
        tip: qsTr("Render the tour as a video")

        onTriggered: root.dialogs.show("FilmDialog", {})
    }
    readonly property Command exportModel: Command {
        enabled: root.session.stage.hasTown
        text: qsTr("Export model…")
        tip: qsTr("Save the town as a glTF model")

        onTriggered: root.dialogs.show("SaveModelDialog", {})
    }
    readonly property Command minimap: Command {
        id: minimapCommand

        checkable: true
        checked: true
        shortcut: "M"
        text: qsTr("Minimap")
        tip: qsTr("Show the minimap")
    }
    readonly property Command panels: Command {
        checkable: true
        checked: true
        shortcut: "H"
        text: qsTr("Panels")
        tip: qsTr("Show the panels over the scene")
    }
    readonly property Command settings: Command {
        id: settingsCommand

        checkable: true
        shortcut: "Ctrl+,"
        text: qsTr("More settings")
        tip: qsTr("Show all settings")
    }
    readonly property Command statistics: Command {
        checkable: true
        shortcut: "F3"
        text: qsTr("Debug overlay")
        tip: qsTr("Show frame time and tile counts")
    }
    readonly property Command fullScreen: Command {
        checkable: true
        checked: root.window.visibility === Window.FullScreen
        shortcut: "F11"
        text: qsTr("Full screen")
        tip: qsTr("Fill the screen")

        onTriggered: root.window.visibility = checked ? Window.FullScreen : Window.Windowed
    }
    readonly property Command keys: Command {
        shortcut: "?"
        text: qsTr("Keys and mouse")
        tip: qsTr("List the keys")

        onTriggered: root.dialogs.show("KeysDialog", {})
    }
    readonly property Command quit: Command {
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")
        tip: qsTr("Close TownTour")

        onTriggered: Qt.quit()
    }
    readonly property Action find: Action {
        shortcut: StandardKey.Find
    }
    readonly property Action menu: Action {
        shortcut: "F10"
    }

    // What Escape does: it leaves every mode that hides or holds something.
    readonly property Action back: Action {
        onTriggered: {
            root.leaveModes();
            if (root.fullScreen.checked)
                root.fullScreen.trigger();
        }
    }

    function leaveModes(): void {
        session.selection.clear();
        session.route.finishPicking();
        panels.checked = true;
    }

    Component.onCompleted: start.checked = remembered.offersStart

    // The card gives its place to whatever the user has gone on to.
    Connections {
        function onChanged(): void {
            if (root.session.selection.title !== "")
                root.start.checked = false;
        }

        target: root.session.selection
    }

    Connections {
        function onOpenChanged(): void {
            if (root.session.editor.isOpen)
                root.start.checked = false;
        }

        target: root.session.editor
    }

    Shortcut {
        sequence: "Ctrl+Y"

        onActivated: root.redo.trigger()
    }

    Shortcut {
        sequence: "T"

        onActivated: root.session.tour.isAuto = true
    }

    Shortcut {
        sequence: "R"

        onActivated: root.session.tour.reset()
    }

    Repeater {
        model: [TourController.Overview, TourController.Top, TourController.Skyline, TourController.Street]

        Item {
            id: view

            required property int index
            required property int modelData

            Shortcut {
                sequence: `${view.index + 1}`

                onActivated: root.session.tour.showView(view.modelData)
            }
        }
    }

    Settings {
        id: remembered

        property bool offersStart: true
        property alias showsMinimap: minimapCommand.checked
        property alias showsAllSettings: settingsCommand.checked

        category: "panels"
    }
}
