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
    // A mapper comes to edit, and anyone else to look.
    required property bool isMapping
    property bool showsTags

    signal pictureWanted

    objectName: "buildingCard"
    padding: 0
    width: 312

    contentItem: ColumnLayout {
        spacing: 0

        Scroller {
            Layout.fillHeight: true
            Layout.fillWidth: true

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
                    visible: !root.isMapping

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

            Paragraph {
                font.pixelSize: 12
                maximumLineCount: 400
                objectName: "tagLines"
                text: root.form.tagLines
                visible: root.selection.isBuilding && root.showsTags
            }
        }

        // What comes last never scrolls away.
        RowLayout {
            id: lastSteps

            readonly property bool offersEditing: root.isMapping || root.showsTags || !root.selection.isBuilding

            Layout.margins: 12
            Layout.topMargin: 2
            spacing: 6

            PushButton {
                Layout.fillWidth: true
                highlighted: true
                iconName: "photo"
                objectName: "housePicture"
                text: qsTr("Save picture…")
                tip: qsTr("Save this view as a picture")
                visible: !lastSteps.offersEditing

                onClicked: root.pictureWanted()
            }

            PushButton {
                enabled: root.form.correctionLines !== ""
                iconName: "copy"
                objectName: "copyCorrections"
                tip: qsTr("Copy the corrections as key=value lines, to paste into an editor")
                visible: lastSteps.offersEditing && root.selection.isBuilding

                onClicked: root.form.copyCorrections()
            }

            PushButton {
                Layout.fillWidth: true
                highlighted: root.form.correctionLines !== ""
                iconName: "link"
                objectName: "editInOsm"
                text: root.form.correctionLines !== "" ? qsTr("Copy, and edit in OSM") : qsTr("Edit in OSM")
                tip: qsTr("Open it in the editor on openstreetmap.org. Nothing is uploaded from here")
                visible: lastSteps.offersEditing && root.selection.editLink !== ""

                onClicked: {
                    if (root.form.correctionLines !== "")
                        root.form.copyCorrections();
                    Qt.openUrlExternally(root.selection.editLink);
                }
            }
        }
    }
}
