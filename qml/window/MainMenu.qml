import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls

Menu {
    id: root

    required property Commands commands

    margins: 8
    objectName: "mainMenu"
    padding: 6
    width: 290
    x: (parent?.width ?? 0) + 8 - width
    y: (parent?.height ?? 0) + 14

    background: PopupFace {}

    Component.onCompleted: open()

    MenuRow {
        action: root.commands.openFile
    }

    MenuRow {
        action: root.commands.openPlace
    }

    MenuRow {
        action: root.commands.recent
    }

    MenuRow {
        action: root.commands.places
    }

    MenuRow {
        action: root.commands.openTerrain
    }

    Divider {}

    MenuRow {
        action: root.commands.guesses
    }

    MenuRow {
        action: root.commands.problems
    }

    MenuRow {
        action: root.commands.corrections
    }

    MenuRow {
        action: root.commands.inForce
    }

    Divider {}

    MenuRow {
        action: root.commands.edit
    }

    MenuRow {
        action: root.commands.undo
    }

    MenuRow {
        action: root.commands.redo
    }

    Divider {}

    MenuRow {
        action: root.commands.saveTour
    }

    MenuRow {
        action: root.commands.saveTourAs
    }

    MenuRow {
        action: root.commands.savePicture
    }

    MenuRow {
        action: root.commands.exportFilm
    }

    MenuRow {
        action: root.commands.exportModel
    }

    Divider {}

    MenuRow {
        action: root.commands.minimap
    }

    MenuRow {
        action: root.commands.panels
    }

    MenuRow {
        action: root.commands.fullScreen
    }

    MenuRow {
        action: root.commands.statistics
    }

    Divider {}

    MenuRow {
        action: root.commands.keys
    }

    MenuRow {
        action: root.commands.quit
    }
}
