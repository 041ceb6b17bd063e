import QtQuick
import TownTour.Controls

// A number of seconds, with either decimal sign. Empty is 0.
ValueField {
    required property real seconds

    signal secondsEntered(seconds: real)

    horizontalAlignment: Text.AlignRight
    implicitWidth: 68
    inputMethodHints: Qt.ImhFormattedNumbersOnly
    shown: seconds > 0 ? Number(seconds.toFixed(2)).toString().replace(".", Qt.locale().decimalPoint) : ""

    validator: RegularExpressionValidator {
        regularExpression: /\d{0,5}([.,]\d{0,2})?/
    }

    onEntered: text => secondsEntered(Number(text.replace(",", ".")) || 0)
}
