import QtQuick
import TownTour.Stage

Rectangle {
    id: root

    required property Guidance guidance
    readonly property list<string> exitTexts: ["", qsTr("First exit"), qsTr("Second exit"), qsTr("Third exit"), qsTr("Fourth exit"), qsTr("Fifth exit")]
    readonly property string exitText: guidance.turnExit < exitTexts.length ? exitTexts[guidance.turnExit] : qsTr("Exit %1").arg(guidance.turnExit)

    color: Theme.panel
    implicitHeight: 104
    implicitWidth: 320
    radius: Theme.radius
    visible: guidance.isDriving

    Accessible.name: `${distance.text} ${nextStreet.text}`
    Accessible.role: Accessible.StaticText

    Rectangle {
        id: badge

        color: Theme.accent
        height: 58
        radius: Theme.radius - 2
        width: 58
        x: 10
        y: 10

        TurnIcon {
            anchors.centerIn: parent
            exitDeg: root.guidance.turnAngleDeg
            keepsLeft: root.guidance.keepsLeft
            kind: root.guidance.turnKind
            scale: 0.85
        }
    }

    PlainLabel {
        id: distance

        font.pixelSize: 26
        font.weight: Font.DemiBold
        text: root.guidance.turnDistance
        x: badge.x + badge.width + 12
        y: 11
    }

    PlainLabel {
        id: nextStreet

        font.pixelSize: 15
        text: root.guidance.turnKind === "arrive" ? qsTr("End of the route") : [root.exitText, root.guidance.turnStreet].filter(Boolean).join(" · ")
        width: root.width - x - 10
        x: distance.x
        y: 45
    }

    PlainLabel {
        color: Theme.dimText
        font.pixelSize: 12
        text: root.guidance.street
        width: figures.x - x - 8
        x: 12
        y: 79
    }

    PlainLabel {
        id: figures

        color: Theme.dimText
        font.pixelSize: 12
        text: qsTr("%1 · %2 to go").arg(root.guidance.speed).arg(root.guidance.distanceLeft)
        x: root.width - width - 12
        y: 79
    }
}
