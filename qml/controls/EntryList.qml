pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import TownTour.Models
import TownTour.Picture

// Rows to click, each with optional buttons beside it.
ListView {
    id: root

    required property list<listEntry> entries
    required property string tip
    // The rows then look like buttons, as when one of them must be chosen.
    property bool isQuestion
    property list<string> extraIcons
    property list<string> extraTips

    signal chosen(index: int, entry: listEntry)
    signal extraChosen(index: int, extra: int)

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1
    highlightMoveDuration: 0
    implicitHeight: count * 44
    keyNavigationEnabled: false
    model: entries

    ScrollBar.vertical: ThinScrollBar {}
    delegate: RowLayout {
        id: row

        required property int index
        required property listEntry modelData

        height: 44
        spacing: 2
        width: root.width - 8

        PushButton {
            Accessible.name: `${row.modelData.title}, ${row.modelData.detail}`
            Layout.fillWidth: true
            Layout.margins: 2
            flat: !row.modelData.isHeading && !root.isQuestion
            horizontalPadding: 8
            implicitHeight: 40
            tip: root.tip
            verticalPadding: 3

            contentItem: GridLayout {
                columns: 2
                rowSpacing: 0

                PlainLabel {
                    Layout.fillWidth: true
                    font.weight: row.modelData.isHeading ? Font.DemiBold : Font.Normal
                    text: row.modelData.title
                }

                Icon {
                    Layout.rowSpan: 2
                    name: !row.modelData.isHeading ? "" : row.modelData.isOpen ? "up" : "down"
                    opacity: 0.7
                    size: 16
                }

                Note {
                    Layout.fillWidth: true
                    text: row.modelData.detail
                }
            }

            Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            onClicked: root.chosen(row.index, row.modelData)
            onVisualFocusChanged: root.positionViewAtIndex(row.index, ListView.Contain)
        }

        Repeater {
            model: root.extraIcons

            PushButton {
                required property int index
                required property string modelData

                flat: true
                iconName: modelData
                objectName: modelData + row.index
                tip: root.extraTips[index]
                visible: modelData !== "link" || row.modelData.link !== ""

                onClicked: root.extraChosen(row.index, index)
            }
        }
    }
}
