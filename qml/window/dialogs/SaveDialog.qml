import QtQuick
import QtQuick.Dialogs
import TownTour.Models

FileDialog {
    required property Session session
    required property string suffix
    required property string kindName

    defaultSuffix: suffix
    fileMode: FileDialog.SaveFile
    nameFilters: [`${kindName} (*.${suffix})`]
    selectedFile: session.exporter.suggestedFile(suffix)

    Component.onCompleted: Qt.callLater(open)
}
