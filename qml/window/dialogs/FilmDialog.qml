import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Editor
import TownTour.Models
import TownTour.Picture

Sheet {
    id: root

    required property Session session
    readonly property FilmOptions film: session.exporter.film
    readonly property list<size> sizes: [Qt.size(1280, 720), Qt.size(1920, 1080), Qt.size(3840, 2160), Qt.size(1080, 1920), Qt.size(1080, 1080)]
    readonly property list<real> rates: [24, 25, 30, 60]
    readonly property list<string> suffixes: ["mp4", "webm"]
    property int format
    property bool showsAll

    title: qsTr("Export film")

    buttons: [
        PushButton {
            enabled: !root.film.trial.isBusy
            objectName: "estimate"
            text: qsTr("Estimate time")
            tip: qsTr("Render a few frames, to learn how long the film will take")

            onClicked: root.film.startTrial()
        },
        ExportButton {
            enabled: !root.session.exporter.filming.isBusy
            focus: true
            kindName: qsTr("Films")
            session: root.session
            sheet: root
            suffixes: [root.suffixes[root.format], root.suffixes[1 - root.format]]

            onChosen: file => root.session.exporter.saveFilm(file)
        }
    ]

    onClosed: film.trial.cancel()

    LengthControl {
        film: root.film
    }

    Segments {
        current: root.sizes.findIndex(size => size.width === root.film.size.width && size.height === root.film.size.height)
        label: qsTr("Size · %1×%2").arg(root.film.writtenSize.width).arg(root.film.writtenSize.height)
        names: ["720p", "1080p", "4K", qsTr("Phone"), qsTr("Square")]
        tip: qsTr("The film's size in pixels")

        onChosen: index => root.film.size = root.sizes[index]
    }

    QualitySegments {
        enabled: !root.film.isDraft
        quality: root.film.quality

        onQualityChosen: quality => root.film.quality = quality
    }

    RowLayout {
        Check {
            Layout.fillWidth: true
            checked: root.film.isDraft
            text: qsTr("Draft")
            tip: qsTr("Make a quick, small preview")

            onToggled: root.film.isDraft = checked
        }

        PushButton {
            flat: true
            iconName: root.showsAll ? "up" : "down"
            objectName: "moreOfFilm"
            text: qsTr("More settings")
            tip: qsTr("Show all settings")

            onClicked: root.showsAll = !root.showsAll
        }
    }

    RowLayout {
        spacing: 12
        visible: root.showsAll

        Segments {
            current: root.rates.indexOf(root.film.fps)
            label: qsTr("Frames a second · %L1").arg(root.film.fps)
            names: root.rates.map(String)
            tip: qsTr("More frames are smoother, and take longer")

            onChosen: index => root.film.fps = root.rates[index]
        }

        Segments {
            current: root.format
            label: qsTr("Format")
            names: ["MP4", "WebM"]
            tip: qsTr("MP4 plays nearly everywhere")

            onChosen: index => root.format = index
        }
    }

    Field {
        Layout.fillWidth: true
        placeholderText: qsTr("Title (optional)")
        text: root.film.title
        tip: qsTr("Shown in the first seconds of the film")
        visible: root.showsAll

        onTextEdited: root.film.title = text
    }

    Flow {
        Layout.fillWidth: true
        spacing: 20
        visible: root.showsAll

        Check {
            checked: root.film.hasBanner
            text: qsTr("Turn banner")
            tip: qsTr("Show the next turn in the film")

            onToggled: root.film.hasBanner = checked
        }

        Check {
            checked: root.film.hasMinimap
            text: qsTr("Minimap")
            tip: qsTr("Show the minimap in the film")

            onToggled: root.film.hasMinimap = checked
        }
    }

    Paragraph {
        color: root.film.estimate ? Theme.text : Theme.dimText
        maximumLineCount: 4
        text: root.film.trial.isBusy ? root.film.trial.text : root.film.estimate || qsTr("The window stays usable while the film is made.")
    }
}
