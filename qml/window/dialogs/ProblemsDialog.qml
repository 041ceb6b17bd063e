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
        entries: root.session.problems.entries
        extraIcons: ["link"]
        extraTips: [qsTr("Open it in the editor on openstreetmap.org")]
        tip: qsTr("Fly there, or fold the group")

        onChosen: index => {
            if (root.session.problems.choose(index))
                root.close();
            else
                positionViewAtIndex(index, ListView.Contain);
        }
        onExtraChosen: index => Qt.openUrlExternally(entries[index].link)
    }
}
