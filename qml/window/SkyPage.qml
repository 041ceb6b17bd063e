import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property SceneOptions options
    required property SkyClock clock

    spacing: 10

    ValueSlider {
        label: qsTr("Sun")
        objectName: "sunSlider"
        stepSize: 1 / 6
        tip: qsTr("The time of day at the town")
        to: 24
        value: root.clock.hour
        valueText: root.clock.hourText

        onMoved: root.clock.hour = value
    }

    ValueSlider {
        from: 1
        label: qsTr("Date")
        objectName: "daySlider"
        stepSize: 1
        tip: qsTr("It sets the sun's path and the season")
        to: 365
        value: root.clock.day
        valueText: root.clock.dayText

        onMoved: root.clock.day = value
    }

    GridLayout {
        columnSpacing: 6
        columns: 2
        rowSpacing: 6
        uniformCellWidths: true

        ValueField {
            Layout.fillWidth: true
            implicitHeight: 28
            objectName: "dateField"
            shown: root.clock.date
            tip: qsTr("The date, as year-month-day")

            onEntered: text => root.clock.date = text
        }

        ValueField {
            Layout.fillWidth: true
            implicitHeight: 28
            objectName: "clockField"
            shown: root.clock.clock
            tip: qsTr("The time on a clock in the town")

            onEntered: text => root.clock.clock = text
        }

        Choice {
            Layout.fillWidth: true
            current: root.clock.zone
            model: root.clock.zones
            objectName: "zoneChoice"
            tip: qsTr("The town's time zone on that day")

            onChosen: index => root.clock.zone = index
        }

        PushButton {
            Layout.fillWidth: true
            implicitHeight: 28
            objectName: "now"
            text: qsTr("Now")
            tip: qsTr("Put the sun where it stands at this moment")

            onClicked: root.clock.setToNow()
        }
    }

    WeatherSegments {
        label: qsTr("Weather")
        weather: root.options.weather

        onChosen: weather => root.options.weather = weather
    }
}
