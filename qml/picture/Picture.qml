pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Stage

// The one picture of the window, snapshots and films.
Item {
    id: root

    required property Stage stage
    // Below 1, the 3D view is drawn smaller and stretched; text stays sharp.
    property real renderScale: 1
    // A film renders both shots of a dissolve. The window holds the last frame of the first.
    property bool previewsDissolves

    Rectangle {
        anchors.fill: parent
        color: "#1c232d"
        visible: !view.active
    }

    MirrorView {
        id: mirror

        height: root.height / 2
        stage: root.stage
        width: root.width / 2
    }

    Loader {
        id: view

        active: root.stage.hasTown
        anchors.fill: parent

        sourceComponent: TownView {
            explicitTextureHeight: root.renderScale < 1 ? Math.round(height * Screen.devicePixelRatio * root.renderScale) : 0
            explicitTextureWidth: root.renderScale < 1 ? Math.round(width * Screen.devicePixelRatio * root.renderScale) : 0
            mirrorView: mirror
            stage: root.stage
        }
    }

    Loader {
        id: outgoing

        active: false
        anchors.fill: parent

        sourceComponent: ShaderEffectSource {
            live: root.stage.titles.nearsDissolve
            objectName: "outgoingShot"
            opacity: live ? 1 : root.stage.titles.outgoingShare
            sourceItem: view
        }
    }

    Connections {
        function onChanged(): void {
            outgoing.active = root.stage.titles.nearsDissolve || (outgoing.active && root.stage.titles.outgoingShare > 0);
        }

        enabled: root.previewsDissolves
        target: root.stage.titles
    }

    LandmarkLabels {
        stage: root.stage
    }

    Rectangle {
        border.color: "white"
        border.width: 3.5 * root.stage.unitPx
        color: Theme.trail
        height: width
        objectName: "rider"
        opacity: root.stage.ride.riderOpacity
        radius: width / 2
        visible: opacity > 0
        width: 22 * root.stage.unitPx
        x: root.stage.ride.riderPixel.x - width / 2
        y: root.stage.ride.riderPixel.y - height / 2
    }

    Rectangle {
        anchors.fill: parent
        color: "black"
        opacity: root.stage.fade
        visible: opacity > 0
    }

    Rectangle {
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        color: Qt.alpha(Theme.panel, 0.6)
        height: credit.height
        topLeftRadius: 6 * root.stage.unitPx
        width: credit.width
        z: 1

        PlainLabel {
            id: credit

            bottomPadding: 3 * root.stage.unitPx
            elide: Text.ElideNone
            font.pixelSize: Math.max(9, 11 * root.stage.unitPx)
            leftPadding: 8 * root.stage.unitPx
            objectName: "credit"
            rightPadding: leftPadding
            text: root.stage.credit
            topPadding: bottomPadding
            width: Math.min(implicitWidth, root.width)
            wrapMode: Text.Wrap
        }
    }
}
