SaveDialog {
    kindName: qsTr("Saved tours")
    patterns: ["*.tour.json", "*.json"]
    title: qsTr("Save tour")

    onChosen: files => session.exporter.saveTour(files[0])
}
