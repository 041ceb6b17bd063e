import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

FocusScope {
    id: root

    required property TownSearch search

    implicitHeight: field.implicitHeight

    Keys.onEscapePressed: search.end()

    Field {
        id: field

        anchors.fill: parent
        focus: true
        iconName: "search"
        objectName: "searchField"
        placeholderText: qsTr("Search")
        text: root.search.query
        tip: qsTr("Find a street, an address, a place or a kind of place in this town")

        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onUpPressed: selectAll()
        onAccepted: root.search.flyTo(0)
        onTextEdited: root.search.query = text
    }

    Card {
        padding: 6
        visible: root.activeFocus && root.search.query !== ""
        width: 360
        y: root.height + 14

        background: PopupFace {}
        contentItem: ColumnLayout {
            EntryList {
                id: results

                Layout.fillWidth: true
                entries: root.search.results
                extraIcons: ["orbit", "route"]
                extraTips: [qsTr("Orbit this"), qsTr("Route through it")]
                tip: qsTr("Fly there")
                visible: count > 0

                onChosen: index => root.search.flyTo(index)
                onExtraChosen: (index, extra) => extra === 0 ? root.search.orbit(index) : root.search.routeThrough(index)
            }

            Note {
                padding: 8
                text: qsTr("Nothing in this town matches.")
                visible: results.count === 0
            }
        }
    }
}
