pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Stage

// The picture with the overlays of a snapshot or a film.
Picture {
    id: root

    required property bool showsBanner
    required property bool showsMinimap
    required property string title
    readonly property real margin: 20 * stage.unitPx

    Loader {
        active: root.showsBanner
        opacity: 1 - root.stage.fade
        scale: root.stage.unitPx
        transformOrigin: Item.TopLeft
        x: root.margin
        y: root.margin

        sourceComponent: TurnBanner {
            guidance: root.stage.guidance
        }
    }

    Loader {
        active: root.showsMinimap
        height: width
        opacity: 1 - root.stage.fade
        width: Math.round(180 * root.stage.unitPx)
        x: Math.round(root.margin)
        y: Math.round(root.height - height - 1.4 * root.margin)

        sourceComponent: FilmMap {
            stage: root.stage
        }
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        color: Qt.alpha(Theme.panel, 0.7)
        height: titleText.height
        opacity: Math.min(1, 6 - root.stage.clockS, 1 - root.stage.fade)
        radius: Theme.radius * root.stage.unitPx
        visible: root.title !== "" && opacity > 0
        width: titleText.width
        y: 0.2 * root.height

        PlainLabel {
            id: titleText

            elide: Text.ElideNone
            font.pixelSize: 44 * root.stage.unitPx
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
            padding: root.margin
            text: root.title
            width: Math.min(implicitWidth, root.width - 2 * root.margin)
            wrapMode: Text.Wrap
        }
    }
}
