import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Towns, tours and tracks")
    patterns: ["osm", "pbf", "xml", "json", "geojson", "gpkg", "shp", "fgb", "gpx", "fit", "tcx", "kml", "kmz", "gz", "bz2", "xz", "zst", "zip"].map(suffix => `*.${suffix}`)
    title: qsTr("Open file")

    onChosen: files => session.open(files)
}
