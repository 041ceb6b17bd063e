import QtQuick
import QtQuick.Layouts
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
        tip: qsTr("Find a street, an address or a place in this town")

        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onUpPressed: selectAll()
        onAccepted: root.search.flyTo(0)
        onTextEdited: root.search.query = text
    }

    Card {
        padding: 6
        visible: root.activeFocus && root.search.query !== ""
        width: 320
        y: root.height + 14

        background: PopupFace {}
        contentItem: ColumnLayout {
            EntryList {
                id: results

                Layout.fillWidth: true
                entries: root.search.results
                extraIcon: "route"
                extraTip: qsTr("Route through it")
                tip: qsTr("Fly there")
                visible: count > 0

                onChosen: index => root.search.flyTo(index)
                onExtraChosen: index => root.search.routeThrough(index)
            }

            Note {
                padding: 8
                text: qsTr("Nothing in this town matches.")
                visible: results.count === 0
            }
        }
    }
}
