pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Stage

// The picture with what a film lays over it.
Picture {
    id: root

    required property bool showsBanner
    required property bool showsMinimap
    // The title and the logo.
    property bool showsBranding: true
    readonly property real minimapInset: showsMinimap ? 2 * margin + 180 * stage.unitPx : 0
    property real captionLeftInset: minimapInset
    property real captionBottomInset
    readonly property Titles titles: stage.titles
    readonly property RideBoard ride: stage.ride
    readonly property RideOverlay overlay: figures.item as RideOverlay
    readonly property real wordsUnitPx: Math.min(width, height) / 720
    readonly property real margin: 20 * stage.unitPx

    Item {
        anchors.fill: parent
        opacity: 1 - root.stage.fade

        Loader {
            id: figures

            active: root.ride.opacity > 0
            anchors.fill: parent

            sourceComponent: RideOverlay {
                bottomInset: root.captionBottomInset
                leftInset: root.captionLeftInset
                ride: root.ride
                showsProfile: root.showsBranding
                topInset: root.showsBanner || root.titles.logo.toString() !== "" ? 145 * root.wordsUnitPx : 0
                unitPx: root.showsBranding ? root.wordsUnitPx : 0.75 * root.wordsUnitPx
            }
        }

        // Beside the rider, who is in the middle.
        Loader {
            readonly property bool isTall: root.height > 1.2 * root.width

            active: root.ride.photo.toString() !== ""
            height: isTall ? 0.33 * root.height : Math.min(0.6 * root.height, root.height - y - (root.overlay?.takenBelow ?? 0) - root.margin)
            width: isTall ? 0.86 * root.width : 0.4 * root.width
            x: isTall ? 0.07 * root.width : 0.04 * root.width
            y: isTall ? 0.58 * root.height : (root.showsBanner || !root.showsBranding ? 0.2 : 0.09) * root.height

            sourceComponent: PhotoPrint {
                ride: root.ride
                unitPx: root.wordsUnitPx
            }
        }

        Loader {
            active: root.ride.scaleEnds.length > 0 && root.stage.showsRoute && !root.ride.isClosing
            scale: 1.15 * root.stage.unitPx
            transformOrigin: Item.Top
            x: (root.width - width) / 2
            y: (root.overlay?.takenAbove ?? 0) + root.margin

            sourceComponent: TrailScale {
                ride: root.ride
            }
        }

        Loader {
            active: root.ride.isClosing
            anchors.fill: parent

            sourceComponent: RideCard {
                bottomInset: root.captionBottomInset
                ride: root.ride
                titles: root.titles
                unitPx: root.wordsUnitPx
            }
        }

        Loader {
            active: root.titles.heading !== "" && !root.titles.isCard
            anchors.fill: parent

            sourceComponent: Caption {
                bottomInset: root.overlay ? root.overlay.takenBelow + root.margin : root.captionBottomInset
                leftInset: root.captionLeftInset
                titles: root.titles
                unitPx: root.wordsUnitPx
            }
        }

        Loader {
            active: root.titles.isCard && root.titles.heading !== "" && !root.ride.isClosing
            anchors.fill: parent

            sourceComponent: TitleCard {
                heading: root.titles.heading
                subheading: root.titles.subheading
                unitPx: root.wordsUnitPx
            }
        }

        Loader {
            active: root.showsBranding && root.titles.titleOpacity > 0
            anchors.fill: parent
            opacity: root.titles.titleOpacity

            sourceComponent: OpeningTitle {
                text: root.titles.title
                unitPx: root.wordsUnitPx
            }
        }

        Image {
            readonly property real margin: Math.round(30 * root.wordsUnitPx)

            fillMode: Image.PreserveAspectFit
            height: Math.round(96 * root.wordsUnitPx)
            horizontalAlignment: Image.AlignRight
            objectName: "logo"
            source: root.showsBranding ? root.titles.logo : ""
            sourceSize: Qt.size(width, height)
            verticalAlignment: Image.AlignTop
            width: Math.round(220 * root.wordsUnitPx)
            x: root.width - width - margin
            y: margin
        }
    }

    Loader {
        active: root.showsBranding && root.stage.guesses > 0
        scale: 1.15 * root.stage.unitPx
        transformOrigin: Item.Bottom
        x: (root.width - width) / 2
        y: root.height - height - 1.4 * root.margin

        sourceComponent: Rectangle {
            color: Theme.panel
            height: 30
            radius: height / 2
            width: legend.width + 28

            Row {
                id: legend

                anchors.centerIn: parent
                spacing: 14

                PlainLabel {
                    font.weight: Font.DemiBold
                    text: ["", qsTr("Height"), qsTr("Roof shape"), qsTr("Colors")][root.stage.guesses]
                }

                GuessLegend {
                    stage: root.stage
                }
            }
        }
    }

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
}
