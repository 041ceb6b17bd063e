pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// What most people come for, beside the running tour.
Card {
    id: root

    required property Session session
    required property Commands commands

    component Offer: PushButton {
        id: offer

        required property Command command

        Layout.fillWidth: true
        Layout.leftMargin: -6
        Layout.rightMargin: -6
        Layout.topMargin: -8
        enabled: command.enabled
        flat: true
        horizontalPadding: 6
        implicitHeight: 40
        text: command.text
        tip: command.tip
        verticalPadding: 3

        contentItem: GridLayout {
            columnSpacing: 10
            columns: 2
            rowSpacing: 0

            Icon {
                Layout.rowSpan: 2
                name: offer.iconName
                size: 24
            }

            PlainLabel {
                Layout.fillWidth: true
                font.weight: Font.DemiBold
                text: offer.text
            }

            Note {
                Layout.fillWidth: true
                text: offer.tip
            }
        }

        onClicked: {
            root.commands.start.checked = false;
            command.trigger();
        }
    }

    objectName: "startCard"
    padding: 0
    width: 288

    contentItem: Scroller {
        RowLayout {
            Layout.rightMargin: -8
            Layout.topMargin: -6
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                font.pixelSize: 15
                font.weight: Font.DemiBold
                text: qsTr("Start here")
            }

            PushButton {
                flat: true
                iconName: "close"
                objectName: "closeStart"
                tip: qsTr("Put this away. F1 brings it back")

                onClicked: root.commands.start.trigger()
            }
        }

        RowLayout {
            Layout.bottomMargin: 6
            Layout.topMargin: -6
            spacing: 6

            PushButton {
                Layout.fillWidth: true
                highlighted: root.session.city.isEmbedded
                iconName: "place"
                objectName: "openMyTown"
                text: qsTr("Open my town…")
                tip: root.commands.openPlace.tip

                onClicked: root.commands.openPlace.trigger()
            }

            PushButton {
                objectName: "featuredPlace"
                text: root.session.places.featuredName
                tip: qsTr("Download this town from OpenStreetMap, and tour it")
                visible: text !== ""

                onClicked: root.session.places.submit(text)
            }
        }

        Offer {
            command: root.commands.findHouse
            iconName: "house"
        }

        Offer {
            command: root.commands.filmTown
            iconName: "film"
        }

        Offer {
            command: root.commands.filmRide
            iconName: "bike"
        }

        Offer {
            Layout.bottomMargin: -4
            command: root.commands.showMissingHeights
            iconName: "height"
        }
    }
}
