import TownTour.Models

FilePicker {
    required property Session session

    mode: FileChooser.Save
    suggestedName: session.exporter.suggestedName() + patterns[0].slice(1)
}
