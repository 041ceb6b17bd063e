import QtQuick

// Shows its owner's value, and reports a text that is typed over it.
Field {
    id: root

    required property string shown

    signal entered(text: string)

    Accessible.name: tip
    text: shown

    onAccepted: focus = false
    onActiveFocusChanged: activeFocus && Qt.callLater(selectAll)
    onEditingFinished: {
        const typed = text;
        text = Qt.binding(() => shown);
        if (typed !== shown)
            entered(typed);
    }
}
