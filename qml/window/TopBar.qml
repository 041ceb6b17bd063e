import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// Two cards, with the sky left open between them.
RowLayout {
    id: root

    required property Session session
    required property Commands commands
    readonly property bool isNarrow: width < 960

    spacing: 0

    Card {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        Layout.rightMargin: 12
        leftPadding: 8
        rightPadding: 14
        verticalPadding: 8

        contentItem: RowLayout {
            spacing: 10

            Icon {
                name: "towntour"
                size: 32
            }

            PlainLabel {
                Layout.fillWidth: true
                font.pixelSize: 15
                font.weight: Font.DemiBold
                text: root.session.city.name || "TownTour"
            }

            Rectangle {
                color: Qt.alpha(root.session.tour.isAuto ? Theme.accent : Theme.dimText, 0.3)
                implicitHeight: 22
                implicitWidth: Math.max(68, phase.implicitWidth + 16)
                radius: 11

                Note {
                    id: phase

                    Accessible.name: text
                    Accessible.role: Accessible.StaticText
                    anchors.centerIn: parent
                    color: Theme.text
                    objectName: "phase"
                    text: root.session.tour.phaseText
                }
            }

            Check {
                checked: root.session.tour.isAuto
                objectName: "autoTour"
                text: qsTr("Auto-tour")
                tip: qsTr("Let the tour steer the camera (T)")

                onToggled: root.session.tour.isAuto = checked
            }
        }
    }

    Card {
        Layout.alignment: Qt.AlignRight
        padding: 8

        contentItem: RowLayout {
            spacing: 4

            PushButton {
                flat: !root.commands.start.checked
                iconName: "start"
                objectName: "startButton"
                text: root.isNarrow ? "" : root.commands.start.text
                tip: root.commands.start.tip

                onClicked: root.commands.start.trigger()
            }

            SearchBox {
                id: searchBox

                room: parent.width - x + 8
                implicitWidth: root.isNarrow ? 116 : 210
                search: root.session.search
            }

            PushButton {
                flat: true
                iconName: "place"
                objectName: "openPlace"
                text: root.width < 1100 ? "" : qsTr("Open place")
                tip: root.commands.openPlace.tip

                onClicked: root.commands.openPlace.trigger()
            }

            PushButton {
                enabled: root.commands.savePicture.enabled
                flat: true
                iconName: "photo"
                objectName: "savePicture"
                tip: root.commands.savePicture.tip

                onClicked: root.commands.savePicture.trigger()
            }

            PushButton {
                enabled: root.commands.exportFilm.enabled
                flat: true
                iconName: "film"
                tip: root.commands.exportFilm.tip

                onClicked: root.commands.exportFilm.trigger()
            }

            PushButton {
                flat: true
                iconName: "menu"
                objectName: "menuButton"
                tip: qsTr("Menu (F10)")

                onClicked: root.commands.menu.trigger()

                Loader {
                    id: menu

                    anchors.fill: parent
                }
            }
        }
    }

    Connections {
        function onTriggered(): void {
            searchBox.forceActiveFocus(Qt.ShortcutFocusReason);
        }

        target: root.commands.find
    }

    Connections {
        function onTriggered(): void {
            menu.setSource("MainMenu.qml", {
                "commands": root.commands
            });
        }

        target: root.commands.menu
    }
}
