import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session

    preferredWidth: 520
    title: qsTr("Places in this file")

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.rightMargin: -10
        entries: root.session.city.places
        tip: qsTr("Go to this place")

        onChosen: index => {
            root.close();
            root.session.city.goToPlace(index);
        }
    }
}
