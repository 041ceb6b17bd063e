import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session
    readonly property PlaceFinder places: session.places
    property bool showsServers

    signal fileWanted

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
            placeholderText: qsTr("A town, an address, LAT,LON or a map link")
            text: root.places.query
            tip: qsTr("Nothing is sent until you press Enter")

            onAccepted: root.places.submit(text)
        }

        PushButton {
            enabled: !root.places.lookup.isBusy
            highlighted: !root.places.needsGeocoder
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

    RowLayout {
        spacing: 12
        visible: root.places.needsGeocoder

        PushButton {
            highlighted: true
            objectName: "useNominatim"
            text: qsTr("Search with Nominatim")
            tip: qsTr("Send the names that you submit to OpenStreetMap's geocoder")

            onClicked: {
                root.places.usesNominatim = true;
                root.places.submit(query.text);
            }
        }

        LinkButton {
            text: qsTr("Usage policy")
            tip: qsTr("Read the terms that you accept by using it")

            onClicked: Qt.openUrlExternally(root.places.nominatimPolicy)
        }
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.maximumHeight: 286
        Layout.rightMargin: -10
        entries: root.places.choices
        isQuestion: root.places.message !== ""
        objectName: "placeChoices"
        tip: qsTr("Download this place from OpenStreetMap")
        visible: count > 0

        onChosen: index => root.places.choose(index)
    }

    Divider {
        Layout.fillWidth: true
        padding: 0
        verticalPadding: 0
    }

    RowLayout {
        spacing: 8

        Check {
            checked: root.places.fetchesTerrain
            text: qsTr("Fetch terrain too")
            tip: qsTr("Download the hills as well, and keep them for offline use")

            onToggled: root.places.fetchesTerrain = checked
        }

        Item {
            Layout.fillWidth: true
        }

        PushButton {
            flat: true
            iconName: root.showsServers ? "up" : "down"
            objectName: "showServers"
            text: qsTr("Servers")
            tip: qsTr("Choose who is asked for names and for towns")

            onClicked: root.showsServers = !root.showsServers
        }

        PushButton {
            iconName: "folder"
            objectName: "openFileInstead"
            text: qsTr("Open file…")
            tip: qsTr("Open a town, a saved tour or a track")

            onClicked: {
                root.close();
                root.fileWanted();
            }
        }
    }

    LinkButton {
        Layout.leftMargin: -4
        Layout.topMargin: -10
        text: qsTr("The terrain's sources and licenses")
        tip: root.places.terrainAttribution
        visible: root.places.fetchesTerrain

        onClicked: Qt.openUrlExternally(root.places.terrainAttribution)
    }

    ServerRows {
        places: root.places
        visible: root.showsServers

        Connections {
            function onPlaceChosen(): void {
                root.close();
            }

            target: root.places
        }
    }
}
