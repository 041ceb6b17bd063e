import QtQuick
import QtQuick.Layouts

// A choice of scene::Weather, in two rows.
ColumnLayout {
    id: root

    required property int weather
    property string label
    readonly property int perRow: 3
    readonly property string tip: qsTr("The sky, the light and the surfaces")

    signal chosen(weather: int)

    spacing: 4

    Segments {
        current: root.weather
        label: root.label
        names: [qsTr("Clear"), qsTr("Cloudy"), qsTr("Overcast")]
        tip: root.tip

        onChosen: index => root.chosen(index)
    }

    Segments {
        current: root.weather - root.perRow
        names: [qsTr("Fog"), qsTr("Rain"), qsTr("Snow")]
        tip: root.tip

        onChosen: index => root.chosen(root.perRow + index)
    }
}
