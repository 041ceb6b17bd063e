import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Notices notices

    title: qsTr("That did not work")
    z: 2

    buttons: PushButton {
        focus: true
        highlighted: true
        objectName: "dismissError"
        text: qsTr("OK")
        tip: qsTr("Go on as before")

        onClicked: root.close()
    }

    onClosed: notices.error = ""

    Paragraph {
        objectName: "errorText"
        text: root.notices.error
    }
}
