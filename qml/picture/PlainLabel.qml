import QtQuick

// Names from map files must never be read as markup.
Text {
    color: Theme.text
    elide: Text.ElideRight
    font.family: Theme.fontFamily
    font.pixelSize: 13
    textFormat: Text.PlainText
}
