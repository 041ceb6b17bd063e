import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Tracks")
    mode: FileChooser.OpenSeveral
    patterns: ["gpx", "fit", "tcx", "kml", "kmz", "geojson", "json", "gz", "zip", "GPX", "FIT", "TCX"].map(suffix => `*.${suffix}`)
    title: qsTr("Follow a track")

    onChosen: files => session.openTracks(files)
}
