import QtQuick
import QtQuick.Dialogs
import TownTour.Models

FileDialog {
    required property Session session

    nameFilters: [qsTr("GPX tracks") + " (*.gpx *.GPX)"]
    title: qsTr("Follow a GPX track")

    Component.onCompleted: open()
    onAccepted: session.open(selectedFiles)
}
