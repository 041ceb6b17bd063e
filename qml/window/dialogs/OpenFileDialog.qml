import QtQuick
import QtQuick.Dialogs
import TownTour.Models

FileDialog {
    required property Session session

    nameFilters: [qsTr("Towns, tours and tracks") + " (*.osm *.pbf *.xml *.gz *.bz2 *.json *.geojson *.gpkg *.gpx)", qsTr("All files") + " (*)"]
    title: qsTr("Open file")

    Component.onCompleted: open()
    onAccepted: session.open(selectedFiles)
}
