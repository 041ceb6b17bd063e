import QtQuick
import QtQuick.Shapes
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// The camera's path, drawn over the scene.
Item {
    id: root

    required property CameraPath path

    clip: true

    Shape {
        objectName: "cameraPath"
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            capStyle: ShapePath.RoundCap
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin
            strokeColor: Qt.alpha("white", 0.8)
            strokeWidth: 2

            PathMultiline {
                paths: root.path.otherPixels
            }
        }

        ShapePath {
            capStyle: ShapePath.RoundCap
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin
            strokeColor: Theme.cameraPath
            strokeWidth: 4

            PathMultiline {
                paths: root.path.selectedPixels
            }
        }
    }

    Pins {
        pixels: root.path.keyPixels
    }
}
