pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Models
import TownTour.Picture

// Lays the panels out around the scene, and leaves the credit in its corner free.
Item {
    id: root

    required property Session session
    required property Commands commands
    readonly property bool isShown: commands.panels.checked
    readonly property bool hasTown: session.stage.hasTown
    readonly property real gap: 12
    readonly property real floor: height - 28

    TopBar {
        id: topBar

        commands: root.commands
        objectName: "topBar"
        session: root.session
        visible: root.isShown
        width: root.width - 2 * root.gap
        x: root.gap
        y: root.gap
        z: 1
    }

    Column {
        spacing: root.gap
        visible: root.isShown
        x: root.gap
        y: settings.y

        TurnBanner {
            guidance: root.session.stage.guidance
            visible: guidance.isDriving && guidance.hasRoute && root.session.tour.isAuto
        }

        Card {
            objectName: "debugOverlay"
            visible: root.commands.statistics.checked

            Note {
                color: Theme.text
                font.features: ({
                        "tnum": 1
                    })
                text: visible ? root.session.frames.statistics : ""
            }
        }
    }

    SettingsPanel {
        id: settings

        commands: root.commands
        height: Math.min(implicitHeight, timeline.y - root.gap - y)
        objectName: "settingsPanel"
        session: root.session
        visible: root.isShown && root.hasTown && !root.session.route.isPicking
        x: root.width - width - root.gap
        y: topBar.y + topBar.height + root.gap
    }

    Loader {
        id: minimap

        active: root.hasTown && root.commands.minimap.checked
        asynchronous: true
        height: width
        objectName: "minimap"
        visible: root.isShown && active
        width: Math.round(Math.min(420, Math.min(root.height, root.width * 0.75) * (root.session.route.isPicking ? 0.4 : 0.27)))
        x: root.gap
        y: root.floor - height

        Component.onCompleted: setSource("Minimap.qml", {
            "session": root.session
        })
    }

    Timeline {
        id: timeline

        readonly property real leftmost: root.gap + (minimap.visible ? minimap.width + root.gap : 0)

        objectName: "timeline"
        tour: root.session.tour
        visible: root.isShown && root.hasTown
        width: Math.min(Math.max(760, root.width * 0.45), root.width - leftmost - root.gap)
        x: Math.round(Math.max(leftmost, (root.width - width) / 2))
        y: root.floor - height
    }

    Messages {
        readonly property real rightmost: (settings.visible && root.commands.settings.checked ? settings.x : root.width) - root.gap

        session: root.session
        width: Math.min(440, rightmost - timeline.leftmost)
        x: Math.round(Math.max(timeline.leftmost, Math.min((root.width - width) / 2, rightmost - width)))
        y: timeline.y - root.gap - height
    }
}
