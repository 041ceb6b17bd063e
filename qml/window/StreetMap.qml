pragma ComponentBehavior: Bound
import QtLocation
import QtPositioning
import QtQuick
import QtQuick.Controls.Basic
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

Map {
    id: root

    required property mapSource source
    required property MinimapModel minimap
    required property RouteModel route
    required property Selection selection
    required property CameraPath cameraPath
    required property int selectedShot

    bearing: minimap.bearingDeg
    center: minimap.center
    color: "transparent"
    copyrightsVisible: false // the picture carries the credit
    layer.enabled: true // smooths the lines, and is drawn anew only when the map moves
    layer.samples: 4
    objectName: "streetMap"
    zoomLevel: minimap.zoomLevel

    plugin: Plugin {
        name: root.source.host ? "osm" : "itemsoverlay"

        PluginParameter {
            name: "osm.mapping.providersrepository.disabled"
            value: true
        }

        PluginParameter {
            name: "osm.mapping.custom.host"
            value: root.source.host
        }

        PluginParameter {
            name: "osm.mapping.cache.directory"
            value: root.source.cachePath
        }

        PluginParameter {
            name: "osm.mapping.prefetching_style"
            value: "NoPrefetching"
        }
    }

    // Ours is the last type. Every other one is a public server.
    onSupportedMapTypesChanged: activeMapType = supportedMapTypes[supportedMapTypes.length - 1]

    MapCircle {
        border.color: "#8c1c232d"
        border.width: 1.5
        center: root.minimap.cropCenter
        radius: root.minimap.cropRadiusM
    }

    MapPolyline {
        line.color: Theme.accent
        line.width: 4
        objectName: "routeLine"
        path: root.route.path
    }

    // Paler where a track was not recorded.
    MapItemView {
        add: null
        model: root.route.gaps
        remove: null

        delegate: MapPolyline {
            required property geoPath modelData

            line.color: "#e6e9e6df"
            line.width: 3
            path: modelData.path
        }
    }

    MapItemView {
        add: null
        model: root.cameraPath.onMap
        remove: null

        delegate: MapPolyline {
            required property int index
            required property geoPath modelData

            line.color: index === root.selectedShot ? Theme.cameraPath : "#b31c232d"
            line.width: index === root.selectedShot ? 4 : 1.5
            objectName: "cameraLine"
            path: modelData.path
        }
    }

    MapItemView {
        add: null
        model: root.route.stops
        remove: null

        delegate: MapQuickItem {
            id: stop

            required property int index
            required property geoCoordinate modelData

            anchorPoint: Qt.point(11, 11)
            coordinate: modelData

            sourceItem: Pin {
                number: stop.index + 1
            }
        }
    }

    MapQuickItem {
        anchorPoint: Qt.point(12, 24)
        coordinate: root.selection.coordinate
        objectName: "mapMark"
        visible: root.selection.title !== ""
        z: 2

        sourceItem: Mark {
            size: 24
        }
    }

    MapQuickItem {
        anchorPoint: Qt.point(12, 12)
        coordinate: root.minimap.camera
        z: 1

        // The map turns its items about their corner, so the icon turns inside one.
        sourceItem: Item {
            height: 24
            width: 24

            Icon {
                name: "camera"
                rotation: root.minimap.headingDeg - root.bearing
                size: 24
            }
        }
    }

    MouseArea {
        property point lastPx
        property bool isDragging
        property real turnedDeg

        ToolTip.delay: 900
        ToolTip.text: root.route.isPicking ? qsTr("Click to add a stop") : qsTr("Click to fly there")
        ToolTip.visible: containsMouse && !pressed
        anchors.fill: parent
        cursorShape: pressed && isDragging ? Qt.ClosedHandCursor : Qt.PointingHandCursor
        hoverEnabled: true

        onClicked: mouse => {
            if (!isDragging)
                root.minimap.click(root.toCoordinate(Qt.point(mouse.x, mouse.y), false));
        }
        onPositionChanged: mouse => {
            const step = Qt.point(mouse.x - lastPx.x, mouse.y - lastPx.y);
            if (!pressed || (!isDragging && Math.hypot(step.x, step.y) < 4))
                return;
            isDragging = true;
            lastPx = Qt.point(mouse.x, mouse.y);
            root.minimap.pan(step);
        }
        onPressed: mouse => {
            isDragging = false;
            lastPx = Qt.point(mouse.x, mouse.y);
        }
        // A touchpad sends a notch of 15° in many small turns.
        onWheel: wheel => {
            turnedDeg += wheel.angleDelta.y / 8;
            root.minimap.zoomBy(Math.trunc(turnedDeg / 15));
            turnedDeg %= 15;
        }
    }
}
