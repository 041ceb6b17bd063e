import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Music")
    patterns: session.exporter.film.musicPatterns
    title: qsTr("Choose the music")

    onChosen: files => session.exporter.film.setMusic(files[0])
}
