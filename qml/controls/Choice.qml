pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import TownTour.Picture

// A choice among many. It only reports a choice; `current` is its owner's to set.
ComboBox {
    id: root

    required property string tip
    required property int current

    signal chosen(index: int)

    Accessible.description: tip
    Accessible.name: tip
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered && !down
    currentIndex: current
    focusPolicy: Qt.TabFocus
    implicitHeight: 28
    implicitWidth: 120

    background: Rectangle {
        color: Qt.alpha(Theme.text, root.hovered ? 0.18 : 0.1)
        radius: 7

        FocusRing {
            visible: root.visualFocus
        }
    }
    contentItem: PlainLabel {
        leftPadding: 10
        text: root.displayText
        verticalAlignment: Text.AlignVCenter
    }
    delegate: ItemDelegate {
        id: row

        required property int index
        required property string modelData

        height: 26
        highlighted: index === root.highlightedIndex
        text: modelData
        verticalPadding: 0
        width: ListView.view.width

        background: Rectangle {
            color: Qt.alpha(Theme.text, 0.12)
            radius: 6
            visible: row.highlighted
        }
        contentItem: PlainLabel {
            text: row.text
            verticalAlignment: Text.AlignVCenter
        }
    }
    indicator: Icon {
        name: "down"
        size: 14
        x: root.width - width - 7
        y: (root.height - height) / 2
    }
    popup: Popup {
        height: Math.min(implicitHeight, 360)
        margins: 8
        padding: 4
        width: Math.max(root.width, 150)
        y: root.height + 2

        background: PopupFace {}
        contentItem: ListView {
            clip: true
            currentIndex: root.highlightedIndex
            highlightMoveDuration: 0
            implicitHeight: contentHeight
            model: root.delegateModel

            ScrollBar.vertical: ThinScrollBar {}
        }
    }

    onActivated: index => {
        chosen(index);
        currentIndex = Qt.binding(() => current);
    }
    onModelChanged: currentIndex = Qt.binding(() => current)
}
