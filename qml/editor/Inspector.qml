pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

// The settings of the selected shot and of the film. Its last page is left to the town's own panel.
Card {
    id: root

    required property Session session
    readonly property int page: session.editor.page
    readonly property bool wantsTownPanel: page === FilmEditor.TownPage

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

            onChosen: index => root.session.editor.page = index
        }

        Scroller {
            Layout.fillHeight: true
            Layout.fillWidth: true
            visible: !root.wantsTownPanel

            ShotPage {
                session: root.session
                visible: root.page === FilmEditor.ShotPage
            }

            FilmPage {
                session: root.session
                visible: root.page === FilmEditor.FilmPage

                onLogoWanted: root.logoWanted()
                onMusicWanted: root.musicWanted()
            }

            PushButton {
                Layout.fillWidth: true
                highlighted: true
                objectName: "exportFilm"
                text: qsTr("Export film…")
                tip: qsTr("Render the tour as a video")
                visible: root.page === FilmEditor.FilmPage

                onClicked: root.exportWanted()
            }
        }
    }
}
