import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Elevation rasters")
    mode: FileChooser.OpenSeveral
    patterns: session.city.terrainPatterns
    title: qsTr("Open terrain")

    onChosen: files => session.openTerrain(files)
}
