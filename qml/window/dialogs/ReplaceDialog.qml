import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property FileChooser chooser

    title: qsTr("Replace this file?")
    z: 1

    buttons: [
        PushButton {
            objectName: "replaceFile"
            text: qsTr("Replace")
            tip: qsTr("Write over the file that is there")

            onClicked: root.chooser.replace()
        },
        PushButton {
            focus: true
            highlighted: true
            objectName: "keepFile"
            text: qsTr("Keep it")
            tip: qsTr("Leave the file as it is")

            onClicked: root.close()
        }
    ]

    onClosed: chooser.replaced = ""

    Paragraph {
        text: qsTr("%1 exists already.").arg(root.chooser.replaced)
    }
}
