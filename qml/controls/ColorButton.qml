pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import TownTour.Picture

// Shows a color, and offers some usual ones and a field for any other.
PushButton {
    id: root

    required property string shown
    required property list<string> swatches

    signal entered(text: string)

    horizontalPadding: 5
    implicitHeight: 28
    verticalPadding: 5

    contentItem: Rectangle {
        border.color: Qt.alpha(Theme.text, 0.3)
        color: root.shown || "transparent"
        implicitWidth: 60
        radius: 4
    }

    onClicked: offer.open()

    Popup {
        id: offer

        focus: true
        margins: 8
        padding: 8
        y: root.height + 2

        background: PopupFace {}
        contentItem: GridLayout {
            columnSpacing: 2
            columns: 8
            rowSpacing: 2

            Repeater {
                model: offer.visible ? root.swatches : []

                PushButton {
                    id: swatch

                    required property string modelData

                    flat: true
                    horizontalPadding: 2
                    implicitHeight: 28
                    implicitWidth: 28
                    objectName: modelData
                    tip: modelData
                    verticalPadding: 2

                    contentItem: Rectangle {
                        color: swatch.modelData
                        radius: 4
                    }

                    onClicked: {
                        root.entered(modelData);
                        offer.close();
                    }
                }
            }

            ValueField {
                Layout.columnSpan: 8
                Layout.fillWidth: true
                Layout.topMargin: 6
                objectName: "colorField"
                shown: root.shown
                tip: qsTr("Any color, such as #a2644c or yellow")

                onAccepted: offer.close()
                onEntered: text => root.entered(text)
            }
        }
    }
}
