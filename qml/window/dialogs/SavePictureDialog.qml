import QtQuick

SaveDialog {
    required property Item picture

    kindName: qsTr("Pictures")
    patterns: session.exporter.pictureSuffixes.map(suffix => `*.${suffix}`)
    title: qsTr("Save picture")

    onChosen: files => session.exporter.savePicture(files[0], picture)
}
