import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property SceneOptions options

    spacing: 10

    ValueSlider {
        label: qsTr("Sun")
        objectName: "sunSlider"
        stepSize: 1 / 6
        tip: qsTr("The time of day at the town")
        to: 24
        value: root.options.sunHour
        valueText: root.options.sunText

        onMoved: root.options.sunHour = value
    }

    ValueSlider {
        from: 1
        label: qsTr("Date")
        objectName: "daySlider"
        stepSize: 1
        tip: qsTr("It sets the sun's path and the season")
        to: 365
        value: root.options.day
        valueText: root.options.dayText

        onMoved: root.options.day = value
    }

    WeatherSegments {
        label: qsTr("Weather")
        weather: root.options.weather

        onChosen: weather => root.options.weather = weather
    }
}
