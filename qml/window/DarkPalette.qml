import QtQuick
import TownTour.Picture

// For what Qt draws itself: tooltips, selections and its own file dialog.
Palette {
    accent: Theme.accent
    alternateBase: "#232c38"
    base: "#151b23"
    brightText: Theme.text
    button: "#333c49"
    buttonText: Theme.text
    dark: "#4a5565"
    highlight: Theme.accent
    highlightedText: Theme.text
    light: "#2a333f"
    mid: "#4a5565"
    midlight: "#333c49"
    placeholderText: Theme.dimText
    text: Theme.text
    toolTipBase: "#10151c"
    toolTipText: Theme.text
    window: Qt.alpha(Theme.panel, 1)
    windowText: Theme.text
}
