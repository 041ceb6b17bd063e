import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

Card {
    id: root

    required property Activity activity

    leftPadding: 14
    padding: 10
    visible: activity.isSlow
    width: parent.width

    contentItem: GridLayout {
        columnSpacing: 12
        columns: 3

        PlainLabel {
            Layout.fillWidth: true
            text: root.activity.text
        }

        Note {
            text: root.activity.detail
        }

        PushButton {
            Layout.rowSpan: 2
            objectName: "cancel"
            text: qsTr("Cancel")
            tip: qsTr("Stop, and leave everything as it was")

            onClicked: root.activity.cancel()
        }

        Rail {
            Accessible.name: root.activity.text
            Accessible.role: Accessible.ProgressBar
            Layout.columnSpan: 2
            Layout.fillWidth: true
            fraction: root.activity.progress
        }
    }
}
