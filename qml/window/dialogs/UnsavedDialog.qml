import QtQuick
import TownTour.Controls
import TownTour.Models

// Asks before unsaved work is closed or replaced.
Sheet {
    id: root

    required property Session session
    required property bool isQuitting
    readonly property Keeper keeper: session.keeper

    function goOn(): void {
        close();
        if (!isQuitting)
            return keeper.openAnyway();
        keeper.discardWork();
        Qt.callLater(Qt.quit);
    }

    function saveAndGoOn(file: url): void {
        session.exporter.saveTour(file);
        if (!keeper.hasUnsavedWork)
            goOn();
    }

    title: qsTr("Save your work?")

    buttons: [
        PushButton {
            objectName: "discardWork"
            text: qsTr("Don't save")
            tip: qsTr("Go on, and lose the changes")

            onClicked: root.goOn()
        },
        PushButton {
            objectName: "keepWorking"
            text: qsTr("Cancel")
            tip: qsTr("Go back to the film")

            onClicked: root.close()
        },
        PushButton {
            focus: root.keeper.tourFile.toString() !== ""
            highlighted: true
            objectName: "saveWork"
            text: qsTr("Save")
            tip: qsTr("Save the tour, and go on")
            visible: root.keeper.tourFile.toString() !== ""

            onClicked: root.saveAndGoOn(root.keeper.tourFile)
        },
        ExportButton {
            focus: root.keeper.tourFile.toString() === ""
            kindName: qsTr("Saved tours")
            objectName: "saveWork"
            session: root.session
            sheet: root
            suffixes: ["tour.json", "json"]
            text: qsTr("Save…")
            tip: qsTr("Save the tour, and go on")
            visible: root.keeper.tourFile.toString() === ""

            onChosen: file => root.saveAndGoOn(file)
        }
    ]

    Paragraph {
        text: qsTr("The tour has changes that are not saved.")
    }
}
