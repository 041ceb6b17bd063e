import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// The building or place that was found or clicked.
Card {
    id: root

    required property Selection selection
    required property BuildingForm form
    property bool showsTags

    objectName: "buildingCard"
    padding: 0
    width: 312

    contentItem: Scroller {
        RowLayout {
            Layout.rightMargin: -8
            Layout.topMargin: -4
            spacing: 0

            ColumnLayout {
                spacing: 1

                Paragraph {
                    font.pixelSize: 15
                    font.weight: Font.DemiBold
                    lineHeight: 1
                    maximumLineCount: 2
                    text: root.selection.title
                }

                Note {
                    Layout.fillWidth: true
                    maximumLineCount: 3
                    text: root.selection.detail
                    wrapMode: Text.Wrap
                }
            }

            PushButton {
                flat: true
                iconName: "orbit"
                objectName: "orbitThis"
                tip: qsTr("Add a shot around it to the film")

                onClicked: root.selection.orbit()
            }

            PushButton {
                flat: true
                iconName: "close"
                tip: qsTr("Dismiss")

                onClicked: root.selection.clear()
            }
        }

        Paragraph {
            color: Theme.cameraPath
            text: root.selection.note
            visible: text !== ""
        }

        Flow {
            Layout.fillWidth: true
            spacing: 6
            visible: root.selection.isHouse

            PushButton {
                highlighted: true
                horizontalPadding: 10
                objectName: "viewFromStreet"
                text: qsTr("View from the street")
                tip: qsTr("Go down to its street, and face it")
                visible: root.selection.isBuilding

                onClicked: root.selection.viewFromStreet()
            }

            PushButton {
                horizontalPadding: 10
                objectName: "tourHouse"
                text: qsTr("Tour this house")
                tip: qsTr("Circle it, and drive up to its door")

                onClicked: root.selection.tour()
            }
        }

        PageTabs {
            Layout.topMargin: -4
            current: root.showsTags ? 1 : 0
            names: [qsTr("Correct"), qsTr("Tags")]
            tip: qsTr("Put its looks right, or see what the map says")
            visible: root.selection.isBuilding

            onChosen: index => root.showsTags = index === 1
        }

        BuildingRows {
            form: root.form
            visible: root.selection.isBuilding && !root.showsTags
        }

        Flow {
            Layout.fillWidth: true
            spacing: 6
            visible: root.showsTags || !root.selection.isBuilding

            PushButton {
                enabled: root.form.correctionLines !== ""
                horizontalPadding: 10
                objectName: "copyCorrections"
                text: qsTr("Copy corrections")
                tip: qsTr("As key=value lines, to paste into an editor")
                visible: root.selection.isBuilding

                onClicked: root.form.copyCorrections()
            }

            PushButton {
                horizontalPadding: 10
                iconName: "link"
                text: qsTr("Edit in OSM")
                tip: qsTr("Open it in the editor on openstreetmap.org. Nothing is uploaded from here")
                visible: root.selection.editLink !== ""

                onClicked: Qt.openUrlExternally(root.selection.editLink)
            }
        }

        Paragraph {
            font.pixelSize: 12
            maximumLineCount: 400
            objectName: "tagLines"
            text: root.form.tagLines
            visible: root.selection.isBuilding && root.showsTags
        }
    }
}
