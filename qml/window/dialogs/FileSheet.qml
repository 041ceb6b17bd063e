import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property FileChooser chooser
    readonly property bool isSaving: chooser.mode === FileChooser.Save

    preferredWidth: 560

    buttons: [
        PushButton {
            objectName: "wholeFolder"
            text: qsTr("Use the whole folder")
            tip: qsTr("Take every file in this folder")
            visible: root.chooser.mode === FileChooser.OpenSeveral

            onClicked: root.chooser.chooseFolder()
        },
        PushButton {
            enabled: root.chooser.name.trim() !== ""
            highlighted: true
            objectName: "submitFile"
            text: root.isSaving ? qsTr("Save") : qsTr("Open")
            tip: root.title

            onClicked: root.chooser.submit()
        }
    ]

    onOpened: nameField.selectAll()

    Field {
        id: nameField

        Layout.fillWidth: true
        focus: true
        objectName: "fileName"
        placeholderText: qsTr("A name, or a whole path")
        text: root.chooser.name
        tip: qsTr("Press Enter to go on")

        onAccepted: root.chooser.submit()
        onTextEdited: root.chooser.name = text
    }

    Paragraph {
        maximumLineCount: 3
        objectName: "fileMessage"
        text: root.chooser.message
        visible: text !== ""
    }

    RowLayout {
        Note {
            Layout.fillWidth: true
            elide: Text.ElideLeft
            text: root.chooser.folder
        }

        Check {
            checked: root.chooser.listsAll
            text: qsTr("All files")
            tip: qsTr("List files of every kind")

            onToggled: root.chooser.listsAll = checked
        }
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.preferredHeight: 286
        Layout.rightMargin: -10
        entries: root.chooser.entries
        tip: qsTr("Choose this file or folder")

        onChosen: (index, entry) => {
            nameField.forceActiveFocus();
            root.chooser.click(entry.title);
        }
    }
}
