import QtQuick
import QtQuick.Shapes

// A ride's heights, filled in as far as the rider has come. Points run across and up from 0 to 1.
Item {
    id: root

    required property list<point> line
    required property point marker
    required property real unitPx
    readonly property list<point> pixels: line.map(point => pixelOf(point))
    readonly property list<point> outline: [Qt.point(0, height), ...pixels, Qt.point(width, height)]

    function pixelOf(point: point): point {
        return Qt.point(point.x * width, (0.86 - 0.86 * point.y) * height);
    }

    component Area: Shape {
        id: area

        required property list<point> outline
        required property color color

        ShapePath {
            fillColor: area.color
            strokeWidth: -1

            PathPolyline {
                path: area.outline
            }
        }
    }

    Area {
        color: "#38ffffff"
        outline: root.outline
    }

    Item {
        clip: true
        height: root.height
        width: root.marker.x * root.width

        Area {
            color: Qt.alpha(Theme.trail, 0.85)
            outline: root.outline
        }
    }

    Shape {
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin
            strokeColor: "white"
            strokeWidth: 2 * root.unitPx

            PathPolyline {
                path: root.pixels
            }
        }
    }

    Rectangle {
        border.color: "white"
        border.width: 2.5 * root.unitPx
        color: Theme.trail
        height: width
        radius: width / 2
        width: 14 * root.unitPx
        x: root.pixelOf(root.marker).x - width / 2
        y: root.pixelOf(root.marker).y - height / 2
    }
}
