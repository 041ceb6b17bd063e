pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

// All that can be set for the selected shot.
ColumnLayout {
    id: root

    required property Session session
    readonly property ShotOptions shot: session.shot
    readonly property FilmEditor editor: session.editor
    readonly property string kind: shot.fields.kind ?? ""
    readonly property list<string> lines: (shot.fields.caption ?? "").split("\n")
    readonly property list<string> weathers: ["clear", "cloudy", "overcast", "fog", "rain", "snow"]
    readonly property bool hasOwnSky: shot.fields.time !== undefined || shot.fields.weather !== undefined

    function setCaption(): void {
        shot.set("caption", heading.text + (subheading.text ? `\n${subheading.text}` : ""));
    }

    spacing: 10

    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            font.weight: Font.DemiBold
            text: `${root.editor.selected + 1}. ${root.editor.cards[root.editor.selected]?.kind ?? ""}`
        }

        Note {
            text: qsTr("Seconds")
        }

        SecondsField {
            Accessible.name: tip
            objectName: "shotSeconds"
            seconds: Math.round(10 * (root.editor.cards[root.editor.selected]?.seconds ?? 0)) / 10
            tip: qsTr("The shot's length. I and O trim it to the moment on screen")

            onSecondsEntered: seconds => seconds > 0 && root.editor.setSeconds(seconds)
        }
    }

    Field {
        id: heading

        Layout.fillWidth: true
        maximumLength: 140
        objectName: "captionField"
        placeholderText: qsTr("Caption")
        text: root.lines[0]
        tip: qsTr("Shown during this shot")

        onAccepted: focus = false
        onTextEdited: root.setCaption()
    }

    Field {
        id: subheading

        Layout.fillWidth: true
        Layout.topMargin: -4
        maximumLength: 159
        objectName: "subheadingField"
        placeholderText: qsTr("Second line")
        text: root.lines.slice(1).join(" ")
        tip: qsTr("Smaller, under the caption")

        onAccepted: focus = false
        onTextEdited: root.setCaption()
    }

    Segments {
        current: root.shot.fields.transition === "dissolve" ? 1 : 0
        names: [qsTr("Cut"), qsTr("Dissolve")]
        tip: qsTr("How the shot before gives way to this one")
        visible: root.shot.followsCut

        onChosen: index => root.shot.set("transition", index === 1 ? "dissolve" : "cut")
    }

    OrbitRows {
        shot: root.shot
        visible: root.kind === "orbit" || root.kind === "card"
    }

    DriveRows {
        route: root.session.route
        shot: root.shot
        visible: root.kind === "drive"
    }

    KeyRows {
        shot: root.shot
        visible: root.kind === "keys"
    }

    LinkButton {
        Layout.leftMargin: -4
        objectName: "showPath"
        text: qsTr("Show the camera's path")
        tip: qsTr("Step back, and see where the camera goes")

        onClicked: root.session.cameraPath.show()
    }

    ValueSlider {
        from: 0
        label: qsTr("Sun")
        objectName: "shotSun"
        stepSize: 1 / 6
        tip: qsTr("The time of day in this shot")
        to: 24
        value: root.shot.sunHour
        valueText: root.shot.sunText

        onMoved: root.shot.sunHour = value
    }

    WeatherSegments {
        weather: root.weathers.indexOf(root.shot.fields.weather ?? "")

        onChosen: weather => root.shot.set("weather", root.weathers[weather])
    }

    LinkButton {
        Layout.leftMargin: -4
        text: qsTr("Use the tour's sun and weather")
        tip: qsTr("Take away this shot's own")
        visible: root.hasOwnSky

        onClicked: root.shot.useSkyOfTour()
    }

    RowLayout {
        Check {
            Layout.fillWidth: true
            checked: root.shot.fields.labels === "on"
            text: qsTr("Labels")
            tip: qsTr("Show the names of landmarks")

            onToggled: root.shot.set("labels", checked)
        }

        Check {
            Layout.fillWidth: true
            checked: root.shot.fields.ribbon === "on"
            text: qsTr("Route ribbon")
            tip: qsTr("Show the route on the road")

            onToggled: root.shot.set("ribbon", checked)
        }
    }
}
