pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// The settings of the selected shot and of the film. Its last page is left to the town's own panel.
Card {
    id: root

    required property Session session
    property int page
    readonly property bool wantsTownPanel: page === 2

    signal logoWanted
    signal musicWanted
    signal exportWanted

    padding: 0
    width: 272

    contentItem: ColumnLayout {
        spacing: 0

        PageTabs {
            Layout.bottomMargin: root.wantsTownPanel ? 8 : 0
            Layout.leftMargin: 14
            Layout.rightMargin: 14
            Layout.topMargin: 6
            current: root.page
            names: [qsTr("Shot"), qsTr("Film"), qsTr("Town")]
            tip: qsTr("Show these settings")

            onChosen: index => root.page = index
        }

        Scroller {
            Layout.fillHeight: true
            Layout.fillWidth: true
            visible: !root.wantsTownPanel

            ShotPage {
                session: root.session
                visible: root.page === 0
            }

            FilmPage {
                session: root.session
                visible: root.page === 1

                onLogoWanted: root.logoWanted()
                onMusicWanted: root.musicWanted()
            }

            PushButton {
                Layout.fillWidth: true
                highlighted: true
                objectName: "exportFilm"
                text: qsTr("Export film…")
                tip: qsTr("Render the tour as a video")
                visible: root.page === 1

                onClicked: root.exportWanted()
            }
        }
    }
}
