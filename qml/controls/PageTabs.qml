pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import TownTour.Picture

RowLayout {
    id: root

    required property string tip
    required property list<string> names
    required property int current

    signal chosen(index: int)

    spacing: 0

    Repeater {
        model: root.names

        PushButton {
            id: tab

            required property int index
            required property string modelData

            Accessible.role: Accessible.PageTab
            Layout.fillWidth: true
            flat: true
            horizontalPadding: 4
            implicitHeight: 30
            text: modelData
            tip: root.tip

            onClicked: root.chosen(index)

            Rectangle {
                anchors.bottom: parent.bottom
                color: tab.index === root.current ? Theme.accent : Qt.alpha(Theme.text, 0.12)
                height: 2
                width: parent.width
            }
        }
    }
}
