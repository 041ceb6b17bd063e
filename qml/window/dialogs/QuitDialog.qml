import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session

    title: qsTr("A film is being exported")

    buttons: [
        PushButton {
            text: qsTr("Quit")
            tip: qsTr("Cancel the film, and close TownTour")

            onClicked: {
                root.session.exporter.filming.cancel();
                Qt.quit();
            }
        },
        PushButton {
            focus: true
            highlighted: true
            text: qsTr("Keep going")
            tip: qsTr("Let the film finish")

            onClicked: root.close()
        }
    ]

    Paragraph {
        text: qsTr("If you quit now, it is not written.")
    }
}
