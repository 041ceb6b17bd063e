import QtQuick
import QtQuick.Shapes

// Drawn on a grid of 48. Left turns are right turns, mirrored.
Shape {
    id: root

    required property string kind
    // From the way into a roundabout to the way out, positive to the right.
    required property real exitDeg
    required property bool keepsLeft
    readonly property string outline: {
        switch (kind.replace("left", "right")) {
        case "slight-right":
            return "M18 42V26L33 10M22 9H34V21";
        case "right":
            return "M12 42V26Q12 18 20 18H39M31 9L40 18L31 27";
        case "sharp-right":
            return "M13 42V13Q13 5 20 11L37 30M38 19V31H26";
        case "roundabout":
            return roundabout();
        case "arrive":
            return "M14 42V7M14 9H37L31 17L37 25H14";
        default:
            return "M24 42V8M14 17L24 7L34 17";
        }
    }

    // The way round to the exit, in steps of 45°. A U-turn stops short of the way in.
    function roundabout(): string {
        const side = keepsLeft ? -1 : 1;
        const snappedDeg = 45 * Math.round(exitDeg / 45);
        const angleDeg = Math.abs(snappedDeg) === 180 ? -135 * side : snappedDeg;
        const at = (outward, across) => {
            const angle = angleDeg * Math.PI / 180;
            return `${24 + outward * Math.sin(angle) + across * Math.cos(angle)} ${24 - outward * Math.cos(angle) + across * Math.sin(angle)}`;
        };
        return `M24 46V33A9 9 0 ${angleDeg * side < 0 ? 1 : 0} ${keepsLeft ? 1 : 0} ${at(9, 0)}L${at(22, 0)}M${at(16, -6)}L${at(22.5, 0)}L${at(16, 6)}`;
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
