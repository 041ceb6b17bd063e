import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

// A panel over the scene, which gets none of the clicks that land here.
Pane {
    padding: 12
    wheelEnabled: true

    background: Rectangle {
        color: Theme.panel
        radius: Theme.radius
    }
}
