import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session
    readonly property SettingsInForce inForce: session.inForce

    preferredWidth: 560
    title: qsTr("Settings in force")

    buttons: PushButton {
        enabled: root.inForce.entries.length > 0
        objectName: "resetAll"
        text: qsTr("Reset all")
        tip: qsTr("Put every setting back to its default")

        onClicked: root.inForce.resetAll()
    }

    Paragraph {
        text: root.inForce.entries.length > 0 ? qsTr("These differ from the defaults. Click one to reset it.") : qsTr("Every setting is at its default.")
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: -10
        Layout.rightMargin: -10
        entries: root.inForce.entries
        tip: qsTr("Put this setting back to its default")

        onChosen: index => root.inForce.reset(index)
    }
}
