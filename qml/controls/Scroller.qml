import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A column that scrolls if it must, and keeps the control with the focus in sight.
Flickable {
    id: root

    default property alias rows: column.data
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    contentHeight: implicitHeight
    implicitHeight: column.implicitHeight + 22
    interactive: contentHeight > height

    ScrollBar.vertical: ThinScrollBar {}

    onFocusedChanged: {
        if (!interactive || !holds(focused))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        if (top < contentY || top + focused.height > contentY + height)
            contentY = Math.max(0, Math.min(contentHeight - height, top - height / 2));
    }

    ColumnLayout {
        id: column

        parent: root.contentItem
        spacing: 10
        width: root.width - 28
        x: 14
        y: 12
    }
}
