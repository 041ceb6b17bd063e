import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session

    preferredWidth: 520
    title: qsTr("Recent towns")

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.rightMargin: -10
        entries: root.session.recent.entries
        tip: qsTr("Open this town")

        onChosen: index => {
            root.close();
            root.session.recent.open(index);
        }
    }
}
