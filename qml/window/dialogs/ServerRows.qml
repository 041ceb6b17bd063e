import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// Who is asked for names and for towns.
ColumnLayout {
    id: root

    required property PlaceFinder places

    spacing: 2

    Check {
        checked: root.places.downloadsAgain
        text: qsTr("Download again")
        tip: qsTr("Get fresh data, even if this place is kept from before")

        onToggled: root.places.downloadsAgain = checked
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
}
