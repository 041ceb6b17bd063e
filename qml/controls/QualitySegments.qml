import QtQuick

// A choice of app::Quality, whose first value is Auto.
Segments {
    required property int quality
    property bool offersAuto
    readonly property int lowestOffered: offersAuto ? 0 : 1

    signal qualityChosen(quality: int)

    current: quality - lowestOffered
    label: qsTr("Quality")
    names: [qsTr("Auto"), qsTr("Low"), qsTr("Medium"), qsTr("High"), qsTr("Film")].slice(lowestOffered)
    tip: qsTr("Shadows, reflections and detail, against speed")

    onChosen: index => qualityChosen(index + lowestOffered)
}
