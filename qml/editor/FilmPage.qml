import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// What belongs to the whole film.
ColumnLayout {
    id: root

    required property Session session
    readonly property FilmOptions film: session.exporter.film
    readonly property int shorterPx: Math.min(film.size.width, film.size.height)
    readonly property list<size> shapes: [Qt.size(longerPx, shorterPx), Qt.size(shorterPx, longerPx), Qt.size(shorterPx, shorterPx)]
    readonly property int longerPx: 2 * Math.round(shorterPx * 8 / 9)

    component FileRow: RowLayout {
        id: row

        required property string iconName
        required property string fileName
        required property string prompt
        required property string tip

        signal wanted
        signal removed

        spacing: 4

        PushButton {
            Layout.fillWidth: true
            iconName: row.iconName
            objectName: `${row.iconName}Button`
            text: row.fileName.length > 24 ? `${row.fileName.slice(0, 22)}…` : row.fileName || row.prompt
            tip: row.tip

            onClicked: row.wanted()
        }

        PushButton {
            flat: true
            iconName: "close"
            tip: qsTr("Take it out of the film")
            visible: row.fileName !== ""

            onClicked: row.removed()
        }
    }

    signal logoWanted
    signal musicWanted

    spacing: 10

    PushButton {
        Layout.fillWidth: true
        iconName: "star"
        objectName: "cutHighlights"
        text: qsTr("Cut the highlights")
        tip: qsTr("Replace the shots with the town's best sights and street")

        onClicked: root.session.camera.tourKind = 3
    }

    Segments {
        current: root.shapes.findIndex(size => size.width === root.film.size.width && size.height === root.film.size.height)
        label: qsTr("Frame")
        names: [qsTr("Wide"), qsTr("Phone"), qsTr("Square")]
        tip: qsTr("16:9 for a screen, 9:16 for a phone held upright, or 1:1")

        onChosen: index => root.film.size = root.shapes[index]
    }

    Field {
        Layout.fillWidth: true
        objectName: "titleField"
        placeholderText: qsTr("Title (optional)")
        text: root.film.title
        tip: qsTr("Shown in the first seconds of the film")

        onAccepted: focus = false
        onTextEdited: root.film.title = text
    }

    FileRow {
        fileName: root.film.logoName
        iconName: "logo"
        prompt: qsTr("Add a logo…")
        tip: qsTr("A PNG or SVG picture for the top right corner")

        onRemoved: root.film.setLogo("")
        onWanted: root.logoWanted()
    }

    FileRow {
        fileName: root.film.musicName
        iconName: "music"
        prompt: qsTr("Add music…")
        tip: qsTr("It is trimmed and faded to the film")

        onRemoved: root.film.setMusic("")
        onWanted: root.musicWanted()
    }

    Check {
        checked: !root.session.music.isMuted
        text: qsTr("Play the music here")
        tip: qsTr("The film has it either way")
        visible: root.film.musicName !== ""

        onToggled: root.session.music.isMuted = !checked
    }
}
