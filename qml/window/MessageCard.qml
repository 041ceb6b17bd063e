import QtQuick
import QtQuick.Layouts
import TownTour.Controls

// Shown while it has a text. Its children are buttons.
Card {
    id: root

    default property alias buttons: buttonRow.data
    required property string text
    property string iconName
    property bool isDismissible: true

    signal dismissed

    leftPadding: 14
    padding: 8
    visible: text !== ""
    width: parent.width

    contentItem: RowLayout {
        spacing: 8

        Icon {
            name: root.iconName
            size: 18
            visible: name !== ""
        }

        Paragraph {
            maximumLineCount: 6
            text: root.text
        }

        Row {
            id: buttonRow

            spacing: 6
        }

        PushButton {
            flat: true
            iconName: "close"
            tip: qsTr("Dismiss")
            visible: root.isDismissible

            onClicked: root.dismissed()
        }
    }
}
