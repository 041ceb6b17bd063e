import QtQuick
import TownTour.Controls

PopupMenu {
    id: root

    required property Commands commands

    objectName: "mainMenu"
    x: (parent?.width ?? 0) + 8 - width
    y: (parent?.height ?? 0) + 14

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
        action: root.commands.undo
    }

    MenuRow {
        action: root.commands.redo
    }

    Divider {}

    PopupMenu {
        title: qsTr("Town")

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
    }

    PopupMenu {
        title: qsTr("View")

        MenuRow {
            action: root.commands.start
        }

        MenuRow {
            action: root.commands.edit
        }

        MenuRow {
            action: root.commands.minimap
        }

        MenuRow {
            action: root.commands.panels
        }

        MenuRow {
            action: root.commands.fullScreen
        }

        Divider {}

        MenuRow {
            action: root.commands.inForce
        }

        MenuRow {
            action: root.commands.statistics
        }
    }

    MenuRow {
        action: root.commands.keys
    }

    MenuRow {
        action: root.commands.quit
    }
}
