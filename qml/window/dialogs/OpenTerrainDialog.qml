import QtQuick
import QtQuick.Dialogs
import TownTour.Models

FileDialog {
    required property Session session

    nameFilters: [qsTr("Elevation rasters") + ` (${session.city.terrainPatterns})`, qsTr("All files") + " (*)"]
    title: qsTr("Open terrain")

    Component.onCompleted: open()
    onAccepted: session.openTerrain(selectedFile)
}
