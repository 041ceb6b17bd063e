import QtQuick
import TownTour.Controls

// A number of seconds, with either decimal sign. Empty is 0.
Field {
    id: root

    required property real seconds
    readonly property string shown: seconds > 0 ? Number(seconds.toFixed(2)).toString().replace(".", Qt.locale().decimalPoint) : ""

    signal entered(seconds: real)

    horizontalAlignment: Text.AlignRight
    implicitWidth: 68
    inputMethodHints: Qt.ImhFormattedNumbersOnly
    text: shown

    validator: RegularExpressionValidator {
        regularExpression: /\d{0,5}([.,]\d{0,2})?/
    }

    onAccepted: focus = false
    onActiveFocusChanged: activeFocus && Qt.callLater(selectAll)
    onEditingFinished: {
        if (text !== shown)
            entered(Number(text.replace(",", ".")) || 0);
        text = Qt.binding(() => shown);
    }
}
