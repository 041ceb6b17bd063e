import QtQuick
import QtQuick.Layouts
import TownTour.Picture

PlainLabel {
    Accessible.name: text
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    lineHeight: 1.15
    maximumLineCount: 14
    wrapMode: Text.Wrap
}
