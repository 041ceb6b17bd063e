pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Controls
import TownTour.Models

// Asks for the file of a sheet's export, and closes the sheet once there is one.
PushButton {
    id: root

    required property Session session
    required property Sheet sheet
    required property string kindName
    required property list<string> suffixes

    signal chosen(file: url)

    highlighted: true
    text: qsTr("Export…")
    tip: qsTr("Choose a file, and start")

    onClicked: {
        picker.active = false;
        picker.active = true;
    }

    Loader {
        id: picker

        active: false
        anchors.fill: parent
        parent: root.sheet.parent

        sourceComponent: SaveDialog {
            kindName: root.kindName
            patterns: root.suffixes.map(suffix => `*.${suffix}`)
            session: root.session
            title: root.sheet.title

            onChosen: files => {
                root.chosen(files[0]);
                root.sheet.close();
            }
        }
    }
}
