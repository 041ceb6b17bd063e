import TownTour.Picture

PlainLabel {
    color: Theme.dimText
    font.pixelSize: 12
}
