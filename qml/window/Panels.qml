pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Controls
import TownTour.Editor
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
    readonly property bool isEditing: session.editor.isOpen && isShown && hasTown
    readonly property real ceiling: topBar.y + topBar.height + gap
    readonly property real floor: isEditing ? strip.y - gap / 2 : height - 28
    // What they leave free: of the film's frame while editing, and else beside and under a caption.
    readonly property rect sceneRoom: isEditing ? Qt.rect(timeline.leftmost, ceiling, timeline.width, timeline.y - gap / 2 - ceiling) : Qt.rect(0, 0, width, height)
    readonly property real leftInset: isShown ? timeline.leftmost + gap : 0
    readonly property real bottomInset: isShown ? height - timeline.y + 2 * gap : 0
    readonly property real column: width - 272 - gap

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

    Loader {
        id: start

        active: root.isShown && root.commands.start.checked
        height: Math.min(implicitHeight, (minimap.visible ? minimap.y : timeline.y) - root.gap - y)
        visible: active
        x: root.gap
        y: root.ceiling

        sourceComponent: StartCard {
            commands: root.commands
            session: root.session
        }
    }

    Column {
        id: corner

        spacing: root.gap
        visible: root.isShown && (!start.active || root.width >= 960)
        x: root.gap + (start.active ? start.width + root.gap : 0)
        y: root.ceiling

        TurnBanner {
            guidance: root.session.stage.guidance
            visible: guidance.isDriving && guidance.hasRoute && root.session.tour.isAuto && !root.isEditing && !guidance.isTrail && !selection.active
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

    Loader {
        id: selection

        active: root.isShown && root.session.selection.title !== ""
        height: Math.min(implicitHeight, (minimap.visible ? minimap.y : timeline.y) - root.gap - y)
        visible: active
        x: root.gap
        y: root.ceiling + (corner.height > 0 ? corner.height + root.gap : 0)

        sourceComponent: SelectionCard {
            form: root.session.building
            isMapping: root.session.sceneOptions.guesses > 0
            selection: root.session.selection

            onPictureWanted: root.commands.dialogs.show("QuickPictureDialog", {})
        }
    }

    Loader {
        active: root.isEditing && minimap.visible && !settings.visible && !selection.active && !root.commands.statistics.checked
        width: minimap.width
        x: root.gap
        y: root.ceiling

        sourceComponent: Card {
            contentItem: MainSliders {
                session: root.session
            }
        }
    }

    SettingsPanel {
        id: settings

        commands: root.commands
        height: Math.min(implicitHeight, (root.isEditing ? root.floor : timeline.y - root.gap) - y)
        objectName: "settingsPanel"
        session: root.session
        visible: root.isShown && root.hasTown && !root.session.route.isPicking && (!root.isEditing || ((inspector.item as Inspector)?.wantsTownPanel ?? false))
        x: root.column
        y: root.isEditing ? inspector.y + inspector.height + root.gap / 2 : root.ceiling
    }

    Loader {
        id: inspector

        active: root.isEditing
        height: (item as Inspector)?.wantsTownPanel ? 44 : root.floor - y
        objectName: "inspector"
        visible: active && !root.session.route.isPicking
        x: root.column
        y: root.ceiling

        sourceComponent: Inspector {
            session: root.session

            onExportWanted: {
                // Playing on would take the processor from the export.
                if (root.session.tour.isPlaying)
                    root.session.tour.togglePlaying();
                root.commands.exportFilm.trigger();
            }
            onLogoWanted: root.commands.dialogs.show("OpenLogoDialog", {})
            onMusicWanted: root.commands.dialogs.show("OpenMusicDialog", {})
        }
    }

    Loader {
        active: root.isShown && root.session.route.isPicking && root.session.route.stops.length > 0
        height: Math.min(implicitHeight, timeline.y - root.gap - y)
        x: root.column
        y: root.ceiling

        sourceComponent: StopList {
            route: root.session.route
        }
    }

    Loader {
        id: strip

        active: root.isEditing
        objectName: "strip"
        visible: active
        width: root.width - 2 * root.gap
        x: root.gap
        y: root.height - height - root.gap

        sourceComponent: ShotStrip {
            session: root.session
        }
    }

    Loader {
        id: minimap

        active: root.hasTown && root.commands.minimap.checked
        asynchronous: true
        height: width
        objectName: "minimap"
        visible: root.isShown && active && (!root.isEditing || root.width >= 1000)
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

        edit: root.commands.edit
        objectName: "timeline"
        ride: root.session.ride
        tour: root.session.tour
        visible: root.isShown && root.hasTown
        width: root.isEditing ? root.column - root.gap - leftmost : Math.min(Math.max(760, root.width * 0.45), root.width - leftmost - root.gap)
        x: root.isEditing ? leftmost : Math.round(Math.max(leftmost, (root.width - width) / 2))
        y: root.floor - height
    }

    Messages {
        readonly property real rightmost: (root.isEditing || root.session.route.isPicking || (settings.visible && root.commands.settings.checked) ? root.column : root.width) - root.gap
        readonly property real leftmost: Math.max(timeline.leftmost, selection.active && root.width >= 1000 ? selection.x + selection.width + root.gap : 0)

        session: root.session
        width: Math.min(480, rightmost - leftmost)
        x: Math.round(Math.max(leftmost, Math.min((root.width - width) / 2, rightmost - width)))
        y: timeline.y - root.gap - height
    }
}
