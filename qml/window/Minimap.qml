pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Models
import TownTour.Picture

Item {
    id: root

    required property Session session

    Accessible.description: qsTr("Click to fly there")
    Accessible.name: qsTr("Minimap")
    Accessible.role: Accessible.Graphic

    Rectangle {
        anchors.fill: parent
        anchors.margins: 3
        clip: true
        color: "#e9e6df"

        Repeater {
            model: root.session.minimap.sources

            StreetMap {
                required property mapSource modelData

                anchors.fill: parent
                cameraPath: root.session.cameraPath
                selectedShot: root.session.editor.selected
                minimap: root.session.minimap
                route: root.session.route
                selection: root.session.selection
                source: modelData
            }
        }
    }

    // The frame covers the map's corners, which rounds them without the cost of a mask.
    Rectangle {
        anchors.fill: parent
        border.color: Qt.alpha(Theme.panel, 1)
        border.width: 3
        color: "transparent"
        radius: Theme.radius
    }
}
