import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

FocusScope {
    id: root

    required property TownSearch search
    // From its left edge to the right one of the window.
    required property real room

    implicitHeight: field.implicitHeight

    Keys.onEscapePressed: search.end()

    Field {
        id: field

        anchors.fill: parent
        focus: true
        iconName: "search"
        objectName: "searchField"
        placeholderText: root.search.seeksHouse ? qsTr("Your address") : qsTr("Search")
        text: root.search.query
        tip: qsTr("Find a street, an address, a place or a kind of place in this town")

        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onUpPressed: selectAll()
        onAccepted: root.search.accept()
        onTextEdited: root.search.query = text
    }

    Card {
        padding: 6
        visible: root.activeFocus && (root.search.query !== "" || root.search.seeksHouse)
        width: 360
        x: Math.min(0, root.room - width)
        y: root.height + 14

        background: PopupFace {}
        contentItem: ColumnLayout {
            Note {
                padding: 8
                text: qsTr("This town lacks that address. These are like it:")
                visible: root.search.areOnlyNear && results.count > 0
            }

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

            Paragraph {
                padding: 8
                text: root.search.query === "" ? qsTr("Type your street and number. If you live in another town, add its name.") : qsTr("Nothing in this town matches.")
                visible: results.count === 0
            }

            PushButton {
                Layout.fillWidth: true
                highlighted: root.search.areOnlyNear
                iconName: "place"
                objectName: "lookElsewhere"
                text: qsTr("Look for it in another town…")
                tip: qsTr("Find the place, and download it from OpenStreetMap")
                visible: root.search.query !== ""

                onClicked: root.search.lookElsewhere()
            }
        }
    }
}
