SaveDialog {
    kindName: qsTr("glTF models")
    patterns: ["*.glb"]
    title: qsTr("Export model")

    onChosen: files => session.exporter.saveModel(files[0])
}
