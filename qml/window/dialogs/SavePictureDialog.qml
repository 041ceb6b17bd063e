import QtQuick

SaveDialog {
    required property Item picture

    kindName: qsTr("PNG pictures")
    suffix: "png"
    title: qsTr("Save picture")

    onAccepted: session.exporter.savePicture(selectedFile, picture)
}
