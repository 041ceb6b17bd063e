import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Picture

Window {
    id: root

    required property string message

    color: Qt.alpha(Theme.panel, 1)
    height: 180
    palette: DarkPalette {}
    title: "TownTour"
    visible: true
    width: 460

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20

        Paragraph {
            text: root.message
        }

        PushButton {
            Layout.alignment: Qt.AlignRight | Qt.AlignBottom
            focus: true
            highlighted: true
            text: qsTr("Quit")
            tip: qsTr("Close TownTour")

            onClicked: root.close()
        }
    }
}
