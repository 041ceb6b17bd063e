import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session

    preferredWidth: 520
    title: qsTr("Problems in the map")

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.rightMargin: -10
        entries: root.session.city.problems
        tip: qsTr("Show on openstreetmap.org")

        onChosen: (index, entry) => entry.link && Qt.openUrlExternally(entry.link)
    }
}
