SaveDialog {
    kindName: qsTr("glTF models")
    suffix: "glb"
    title: qsTr("Export model")

    onAccepted: session.exporter.saveModel(selectedFile)
}
