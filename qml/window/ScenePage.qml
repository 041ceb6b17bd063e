import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property Session session
    readonly property SceneOptions options: session.sceneOptions

    spacing: 10

    RowLayout {
        Check {
            Layout.fillWidth: true
            checked: root.session.city.showsSurroundings
            objectName: "surroundingsCheck"
            text: qsTr("Surroundings")
            tip: qsTr("Show the land beyond the crop")

            onToggled: root.session.city.showsSurroundings = checked
        }

        LinkButton {
            objectName: "moveCrop"
            text: qsTr("Move crop here")
            tip: qsTr("Circle and tour the place that is in view")

            onClicked: root.session.moveCropToView()
        }
    }

    ValueSlider {
        label: qsTr("Roof accent")
        stepSize: 0.05
        tip: qsTr("How much the roofs are lightened")
        value: root.options.roofAccent
        valueText: qsTr("%L1%").arg(Math.round(100 * value))

        onMoved: root.options.roofAccent = Math.round(100 * value) / 100
    }

    ValueSlider {
        label: qsTr("Life")
        objectName: "lifeSlider"
        stepSize: 0.1
        tip: qsTr("How much traffic and how many people")
        value: root.options.life
        valueText: qsTr("%L1%").arg(Math.round(100 * value))

        onMoved: root.options.life = Math.round(100 * value) / 100
    }

    Segments {
        current: root.options.ground
        label: qsTr("Ground")
        names: [qsTr("Natural"), qsTr("Street map")]
        tip: qsTr("What the buildings stand on")

        onChosen: index => root.options.ground = index
    }

    QualitySegments {
        offersAuto: true
        quality: root.options.quality

        onQualityChosen: quality => root.options.quality = quality
    }

    RowLayout {
        Check {
            Layout.fillWidth: true
            checked: root.options.showsLabels
            objectName: "labelsCheck"
            text: qsTr("Labels")
            tip: qsTr("Show the names of landmarks")

            onToggled: root.options.showsLabels = checked
        }

        Check {
            Layout.fillWidth: true
            checked: root.options.showsRoute
            text: qsTr("Route ribbon")
            tip: qsTr("Show the route on the road")

            onToggled: root.options.showsRoute = checked
        }
    }

    LinkButton {
        Layout.leftMargin: -4
        text: qsTr("Remove the terrain")
        tip: qsTr("Make the land flat")
        visible: root.session.city.hasTerrain

        onClicked: root.session.city.setTerrain([])
    }
}
