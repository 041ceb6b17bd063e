pragma ComponentBehavior: Bound
import QtQuick

import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

Card {
    id: root

    required property Session session
    required property Commands commands
    property int page

    padding: 0
    width: 272

    contentItem: Scroller {
        MainSliders {
            session: root.session
        }

        PushButton {
            Accessible.checkable: true
            Accessible.checked: root.commands.settings.checked
            Layout.bottomMargin: -4
            Layout.fillWidth: true
            flat: true
            iconName: root.commands.settings.checked ? "up" : "sliders"
            implicitHeight: 26
            objectName: "moreSettings"
            text: root.commands.settings.checked ? qsTr("Fewer settings") : root.commands.settings.text
            tip: root.commands.settings.tip

            onClicked: root.commands.settings.trigger()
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
            tour: root.session.tour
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
