import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// The film's length, and the one to fit it to.
RowLayout {
    id: root

    required property FilmOptions film

    spacing: 8

    PlainLabel {
        Accessible.name: qsTr("The film lasts %1").arg(text)
        Accessible.role: Accessible.StaticText
        Layout.fillWidth: true
        Layout.minimumWidth: implicitWidth
        font.pixelSize: 15
        font.weight: Font.DemiBold
        objectName: "filmLength"
        text: root.film.lengthText
    }

    Note {
        text: qsTr("Fit to seconds")
    }

    SecondsField {
        Accessible.name: qsTr("Fit to seconds")
        objectName: "fitField"
        placeholderText: qsTr("Any")
        seconds: root.film.fitS
        tip: qsTr("Choose what to show in this time, at a natural pace")

        onSecondsEntered: seconds => root.film.fitS = seconds
    }
}
