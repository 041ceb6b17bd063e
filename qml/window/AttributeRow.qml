import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// One value of a building: its name, its children as the control, and where the value comes from.
RowLayout {
    id: root

    default property alias controls: slot.data
    required property BuildingForm form
    required property int row
    required property string label
    readonly property attributeValue value: form.values[row]

    spacing: 6

    Note {
        Layout.preferredWidth: 74
        text: root.label
    }

    RowLayout {
        id: slot

        Layout.fillWidth: true
        spacing: 6
    }

    Item {
        Layout.preferredWidth: 68
        implicitHeight: 28

        Note {
            Accessible.name: `${root.label}: ${text}`
            Accessible.role: Accessible.StaticText
            anchors.verticalCenter: parent.verticalCenter
            color: root.value.isGuessed ? Theme.cameraPath : Theme.dimText
            objectName: `basis${root.row}`
            text: root.value.isGuessed ? qsTr("guessed") : qsTr("mapped")
            visible: !root.value.isCorrected
            width: parent.width
        }

        LinkButton {
            anchors.verticalCenter: parent.verticalCenter
            objectName: `reset${root.row}`
            text: qsTr("Reset")
            tip: qsTr("Take back this correction")
            visible: root.value.isCorrected
            x: -4

            onClicked: root.form.enter(root.row, "")
        }
    }
}
