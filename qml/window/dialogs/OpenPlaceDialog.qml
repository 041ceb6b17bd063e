import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session
    readonly property PlaceFinder places: session.places

    preferredWidth: 540
    title: qsTr("Open place")

    onClosed: places.showPresets()

    RowLayout {
        spacing: 8

        Field {
            id: query

            Layout.fillWidth: true
            focus: true
            iconName: "search"
            objectName: "placeField"
            placeholderText: qsTr("A name, LAT,LON or an openstreetmap.org link")
            text: root.places.query
            tip: qsTr("Nothing is sent until you press Enter")

            onAccepted: root.places.submit(text)
        }

        PushButton {
            enabled: !root.places.lookup.isBusy
            highlighted: true
            text: root.places.lookup.isBusy ? qsTr("Searching…") : qsTr("Open")
            tip: qsTr("Find this place, and download it from OpenStreetMap")

            onClicked: root.places.submit(query.text)
        }
    }

    Paragraph {
        maximumLineCount: 4
        objectName: "placeMessage"
        text: root.places.message
        visible: text !== ""
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.maximumHeight: 286
        Layout.rightMargin: -10
        entries: root.places.choices
        objectName: "placeChoices"
        tip: qsTr("Download this place from OpenStreetMap")

        onChosen: index => root.places.choose(index)
    }

    Divider {
        Layout.fillWidth: true
        padding: 0
        verticalPadding: 0
    }

    ColumnLayout {
        spacing: 2

        Flow {
            Layout.fillWidth: true
            spacing: 20

            Check {
                checked: root.places.fetchesTerrain
                text: qsTr("Fetch terrain too")
                tip: qsTr("Download the hills as well, and keep them for offline use")

                onToggled: root.places.fetchesTerrain = checked
            }

            Check {
                checked: root.places.downloadsAgain
                text: qsTr("Download again")
                tip: qsTr("Get fresh data, even if this place is kept from before")

                onToggled: root.places.downloadsAgain = checked
            }
        }

        LinkButton {
            Layout.leftMargin: -4
            text: qsTr("The terrain's sources and licenses")
            tip: root.places.terrainAttribution
            visible: root.places.fetchesTerrain

            onClicked: Qt.openUrlExternally(root.places.terrainAttribution)
        }

        RowLayout {
            Check {
                Layout.fillWidth: true
                checked: root.places.usesNominatim
                objectName: "nominatimCheck"
                text: qsTr("Search names with the public Nominatim")
                tip: qsTr("Send the names that you submit to OpenStreetMap's geocoder")

                onToggled: root.places.usesNominatim = checked
            }

            LinkButton {
                text: qsTr("Usage policy")
                tip: qsTr("Read the terms that you accept by using it")

                onClicked: Qt.openUrlExternally(root.places.nominatimPolicy)
            }
        }

        Field {
            Layout.fillWidth: true
            Layout.topMargin: 4
            placeholderText: qsTr("Or the address of your own geocoder")
            text: root.places.geocoder
            tip: qsTr("Any server that answers as Nominatim does")

            onTextEdited: root.places.geocoder = text
        }

        Note {
            Layout.topMargin: 8
            text: qsTr("Overpass server")
        }

        Field {
            Accessible.name: qsTr("Overpass server")
            Layout.fillWidth: true
            objectName: "overpassField"
            placeholderText: root.places.usualOverpass
            text: root.places.overpass
            tip: qsTr("The server that towns are downloaded from")

            onTextEdited: root.places.overpass = text
        }

        Connections {
            function onPlaceChosen(): void {
                root.close();
            }

            target: root.places
        }
    }
}
