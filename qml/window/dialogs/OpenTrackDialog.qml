import TownTour.Models

FilePicker {
    required property Session session
    property bool makesFilm

    kindName: qsTr("Tracks")
    mode: FileChooser.OpenSeveral
    patterns: ["gpx", "fit", "tcx", "kml", "kmz", "geojson", "json", "gz", "zip", "GPX", "FIT", "TCX"].map(suffix => `*.${suffix}`)
    title: makesFilm ? qsTr("Choose the recording of your ride") : qsTr("Follow a track")

    onChosen: files => {
        session.openTracks(files);
        if (makesFilm)
            session.ride.makeFilm();
    }
}
