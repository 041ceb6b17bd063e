import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Tracks")
    patterns: ["gpx", "fit", "tcx", "kml", "kmz", "geojson", "json", "gz", "zip", "GPX", "FIT", "TCX"].map(suffix => `*.${suffix}`)
    title: qsTr("Follow a track")

    onChosen: files => session.openTrack(files[0])
}
