import QtQuick
import QtQuick.Shapes

// Drawn on a grid of 48. Left turns are right turns, mirrored.
Shape {
    id: root

    required property string kind
    readonly property string outline: {
        switch (kind.replace("left", "right")) {
        case "slight-right":
            return "M18 42V26L33 10M22 9H34V21";
        case "right":
            return "M12 42V26Q12 18 20 18H39M31 9L40 18L31 27";
        case "sharp-right":
            return "M13 42V13Q13 5 20 11L37 30M38 19V31H26";
        case "roundabout":
            return "M20 44V35A9 9 0 1 1 20.1 35M27 19L38 8M29 7H39V17";
        case "arrive":
            return "M14 42V7M14 9H37L31 17L37 25H14";
        default:
            return "M24 42V8M14 17L24 7L34 17";
        }
    }

    height: 48
    preferredRendererType: Shape.CurveRenderer
    width: 48

    transform: Scale {
        origin.x: 24
        xScale: root.kind.endsWith("left") ? -1 : 1
    }

    ShapePath {
        capStyle: ShapePath.RoundCap
        fillColor: "transparent"
        joinStyle: ShapePath.RoundJoin
        strokeColor: "white"
        strokeWidth: 4.5

        PathSvg {
            path: root.outline
        }
    }
}
