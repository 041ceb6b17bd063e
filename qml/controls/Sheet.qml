import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import TownTour.Picture

// A modal dialog that opens as soon as it is made. Its children form a column.
Dialog {
    id: root

    default property alias rows: column.data
    property alias buttons: buttonRow.data
    property bool isClosable: true
    property real preferredWidth: 460

    anchors.centerIn: Overlay.overlay
    closePolicy: isClosable ? Popup.CloseOnEscape : Popup.NoAutoClose
    focus: true
    height: Math.min(implicitHeight, (parent?.height ?? 0) - 32)
    modal: true
    padding: 20
    topPadding: 6
    width: Math.min(preferredWidth, (parent?.width ?? 0) - 32)

    Overlay.modal: Rectangle {
        color: "#66000000"
    }
    background: PopupFace {}
    contentItem: ColumnLayout {
        id: column

        spacing: 12
    }
    footer: Item {
        implicitHeight: buttonRow.children.length > 0 ? 52 : 0

        Row {
            id: buttonRow

            anchors.right: parent.right
            anchors.rightMargin: 20
            spacing: 8
        }
    }
    header: Item {
        implicitHeight: 54

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            font.pixelSize: 17
            font.weight: Font.DemiBold
            text: root.title
            width: parent.width - 72
            x: 20
        }

        PushButton {
            anchors.verticalCenter: parent.verticalCenter
            flat: true
            iconName: "close"
            tip: qsTr("Close")
            visible: root.isClosable
            x: parent.width - width - 12

            onClicked: root.close()
        }
    }

    Component.onCompleted: open()
}
