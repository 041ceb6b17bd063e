import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session

    preferredWidth: 520
    title: qsTr("Corrections")

    Paragraph {
        text: qsTr("They are saved with the tour. The map file is never changed.")
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.rightMargin: -10
        entries: root.session.corrections.entries
        extraIcons: ["trash"]
        extraTips: [qsTr("Take back this correction")]
        tip: qsTr("Fly there")

        onChosen: index => {
            root.session.corrections.visit(index);
            root.close();
        }
        onExtraChosen: index => root.session.corrections.remove(index)
    }
}
