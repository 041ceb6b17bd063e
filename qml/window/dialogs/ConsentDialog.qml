import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Notices notices

    preferredWidth: 500
    title: qsTr("Contact this server?")
    z: 1

    buttons: [
        PushButton {
            objectName: "giveConsent"
            text: qsTr("Fetch the terrain")
            tip: qsTr("Contact the server")

            onClicked: root.notices.answerConsent(true)
        },
        PushButton {
            focus: true
            highlighted: true
            objectName: "refuseConsent"
            text: qsTr("Open without terrain")
            tip: qsTr("Send nothing, and show the town on flat land")

            onClicked: root.notices.answerConsent(false)
        }
    ]

    onClosed: notices.askedHost = ""

    Paragraph {
        objectName: "consentText"
        text: qsTr("This file takes its terrain from %1. Fetching it tells that server your address and where the town is. Nothing has been sent.").arg(root.notices.askedHost)
    }
}
