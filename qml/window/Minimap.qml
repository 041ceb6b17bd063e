pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

Item {
    id: root

    required property Session session
    readonly property MinimapModel minimap: session.minimap
    readonly property real keyStepPx: 40

    component MapButton: PushButton {
        horizontalPadding: 2
        implicitHeight: 24
        implicitWidth: 24

        Rectangle {
            anchors.fill: parent
            color: Theme.panel
            radius: 7
            z: -2
        }
    }

    Accessible.description: qsTr("Click to fly there, and drag to move the map. Arrows move it too, and Enter flies to its middle")
    Accessible.name: qsTr("Minimap")
    Accessible.role: Accessible.Graphic
    activeFocusOnTab: true

    Keys.onDownPressed: minimap.pan(Qt.point(0, -keyStepPx))
    Keys.onLeftPressed: minimap.pan(Qt.point(keyStepPx, 0))
    Keys.onPressed: event => {
        const steps = [Qt.Key_Plus, Qt.Key_Equal].includes(event.key) ? 1 : event.key === Qt.Key_Minus ? -1 : 0;
        event.accepted = steps !== 0;
        if (event.accepted)
            minimap.zoomBy(steps);
    }
    Keys.onReturnPressed: minimap.click(minimap.center)
    Keys.onRightPressed: minimap.pan(Qt.point(-keyStepPx, 0))
    Keys.onUpPressed: minimap.pan(Qt.point(0, keyStepPx))

    Binding {
        property: "sidePx"
        target: root.minimap
        value: face.width
    }

    Rectangle {
        id: face

        anchors.fill: parent
        anchors.margins: 3
        clip: true
        color: "#e9e6df"

        Repeater {
            model: root.minimap.sources

            StreetMap {
                required property mapSource modelData

                anchors.fill: parent
                cameraPath: root.session.cameraPath
                selectedShot: root.session.editor.selected
                minimap: root.minimap
                route: root.session.route
                selection: root.session.selection
                source: modelData
            }
        }
    }

    // The frame covers the map's corners, which rounds them without the cost of a mask.
    Rectangle {
        anchors.fill: parent
        border.color: root.activeFocus ? Theme.accent : Qt.alpha(Theme.panel, 1)
        border.width: 3
        color: "transparent"
        radius: Theme.radius
    }

    Rectangle {
        anchors.centerIn: parent
        border.color: Theme.accent
        border.width: 2
        color: "transparent"
        height: 12
        radius: 6
        visible: root.activeFocus
        width: 12
    }

    Column {
        anchors.margins: 6
        anchors.right: parent.right
        anchors.top: parent.top
        spacing: 2

        MapButton {
            iconName: "plus"
            objectName: "zoomIn"
            tip: qsTr("Zoom in")

            onClicked: root.minimap.zoomBy(1)
        }

        MapButton {
            iconName: "minus"
            objectName: "zoomOut"
            tip: qsTr("Zoom out")

            onClicked: root.minimap.zoomBy(-1)
        }

        MapButton {
            iconName: "follow"
            objectName: "followCamera"
            tip: qsTr("Follow the camera again")
            visible: root.minimap.isAdjusted

            onClicked: root.minimap.reset()
        }
    }
}
