pragma ComponentBehavior: Bound
import QtQuick

import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Stage

Card {
    id: root

    required property Session session
    required property Commands commands
    property int page

    padding: 0
    width: 272

    contentItem: Scroller {
        ValueSlider {
            from: 100
            label: qsTr("Crop radius")
            objectName: "radiusSlider"
            stepSize: 25
            tip: qsTr("The town that is circled, toured and exported")
            to: 3000
            value: root.session.city.radiusM
            valueText: Units.length(value)

            onMoved: root.session.city.radiusM = value
            onPressedChanged: root.session.city.showCrop(pressed)
        }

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
            from: 10
            label: qsTr("Chase distance")
            objectName: "chaseSlider"
            stepSize: 1
            tip: qsTr("How far behind the vehicle the camera follows")
            to: 150
            value: root.session.camera.chaseM
            valueText: Units.length(value)

            onMoved: root.session.camera.chaseM = value
        }

        RowLayout {
            spacing: 2

            ViewButtons {
                tour: root.session.tour
            }

            Item {
                Layout.fillWidth: true
            }

            PushButton {
                highlighted: root.commands.settings.checked
                iconName: "sliders"
                objectName: "moreSettings"
                tip: root.commands.settings.text

                onClicked: root.commands.settings.trigger()
            }
        }

        PageTabs {
            current: root.page
            names: [qsTr("Scene"), qsTr("Sky"), qsTr("Route"), qsTr("Camera"), qsTr("Ride")]
            tip: qsTr("Show these settings")
            visible: root.commands.settings.checked

            onChosen: index => root.page = index
        }

        Loader {
            Layout.fillWidth: true
            active: visible
            sourceComponent: [scenePage, skyPage, routePage, cameraPage, ridePage][root.page]
            visible: root.commands.settings.checked
        }

        LinkButton {
            Layout.leftMargin: -4
            Layout.topMargin: -4
            objectName: "inForce"
            text: root.commands.inForce.text
            tip: root.commands.inForce.tip
            visible: root.commands.settings.checked

            onClicked: root.commands.inForce.trigger()
        }

        LinkButton {
            Layout.fillWidth: true
            Layout.leftMargin: -4
            Layout.topMargin: -4
            objectName: "leaveHouse"
            text: root.session.route.houseText
            tip: qsTr("Circle and drive the whole town again")
            visible: text !== ""

            onClicked: root.session.route.leaveHouse()
        }

        LinkButton {
            Layout.leftMargin: -4
            Layout.topMargin: -4
            objectName: "stretch"
            text: root.session.camera.stretchText
            tip: qsTr("Let the tour take its natural time")
            visible: text !== ""

            onClicked: root.session.camera.unstretch()
        }

        LinkButton {
            Layout.leftMargin: -4
            Layout.topMargin: -4
            objectName: "problems"
            text: root.session.city.problemSummary
            tip: root.commands.problems.tip
            visible: text !== ""

            onClicked: root.commands.problems.trigger()
        }
    }

    Component {
        id: scenePage

        ScenePage {
            session: root.session
        }
    }

    Component {
        id: skyPage

        SkyPage {
            clock: root.session.clock
            options: root.session.sceneOptions
        }
    }

    Component {
        id: routePage

        RoutePage {
            commands: root.commands
            route: root.session.route
        }
    }

    Component {
        id: cameraPage

        CameraPage {
            camera: root.session.camera
        }
    }

    Component {
        id: ridePage

        RidePage {
            commands: root.commands
            ride: root.session.ride
        }
    }
}
