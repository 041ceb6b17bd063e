// A picture to send to someone, with nothing to decide but its name.

SaveDialog {
    kindName: qsTr("Pictures")
    patterns: session.exporter.pictureSuffixes.map(suffix => `*.${suffix}`)
    title: qsTr("Save picture")

    onChosen: files => session.exporter.savePicture(files[0], Qt.size(1920, 1080), 3)
}
