import TownTour.Models

FilePicker {
    required property Session session

    kindName: qsTr("Pictures")
    patterns: session.exporter.film.logoPatterns
    title: qsTr("Choose the logo")

    onChosen: files => session.exporter.film.setLogo(files[0])
}
