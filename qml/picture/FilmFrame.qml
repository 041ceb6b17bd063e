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
    readonly property real wordsUnitPx: Math.min(width, height) / 720
    readonly property real margin: 20 * stage.unitPx

    Item {
        anchors.fill: parent
        opacity: 1 - root.stage.fade

        Loader {
            active: root.titles.heading !== "" && !root.titles.isCard
            anchors.fill: parent

            sourceComponent: Caption {
                bottomInset: root.captionBottomInset
                leftInset: root.captionLeftInset
                titles: root.titles
                unitPx: root.wordsUnitPx
            }
        }

        Loader {
            active: root.titles.isCard && root.titles.heading !== ""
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
