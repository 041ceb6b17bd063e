SaveDialog {
    kindName: qsTr("Saved tours")
    suffix: "tour.json"
    title: qsTr("Save tour")

    onAccepted: session.exporter.saveTour(selectedFile)
}
