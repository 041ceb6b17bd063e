pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import TownTour.Controls
import TownTour.Models

// Asks for files as soon as it is made: with the desktop's dialog, or with our own where there is
// none. The one that Qt falls back on replaces files unasked and cannot take a whole path.
Item {
    id: root

    required property string title
    required property string kindName
    required property list<string> patterns
    property int mode: FileChooser.Open
    property string suggestedName

    signal chosen(files: list<url>)

    FileChooser {
        id: choice

        mode: root.mode
        name: root.suggestedName
        patterns: root.patterns

        onChosen: files => {
            (dialog.item as Sheet)?.close();
            root.chosen(files);
        }
    }

    Loader {
        id: dialog

        anchors.fill: parent
        sourceComponent: choice.hasDesktopDialog ? desktopDialog : ownDialog
    }

    Loader {
        active: choice.replaced !== ""
        anchors.fill: parent

        sourceComponent: ReplaceDialog {
            chooser: choice
        }
    }

    Component {
        id: ownDialog

        FileSheet {
            chooser: choice
            title: root.title
        }
    }

    Component {
        id: desktopDialog

        FileDialog {
            currentFolder: choice.folderUrl
            fileMode: [FileDialog.OpenFile, FileDialog.OpenFiles, FileDialog.SaveFile][root.mode]
            nameFilters: [`${root.kindName} (${root.patterns.join(" ")})`, qsTr("All files") + " (*)"]
            title: root.title

            Component.onCompleted: Qt.callLater(() => {
                if (root.suggestedName)
                    selectedFile = choice.urlOf(root.suggestedName);
                open();
            })
            onAccepted: choice.takeFromDesktop(fileMode === FileDialog.OpenFiles ? selectedFiles : [selectedFile])
        }
    }
}
