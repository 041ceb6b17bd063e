pragma ComponentBehavior: Bound
import QtQuick
import TownTour.Models

Sheet {
    id: root

    required property Session session
    required property Item picture
    property int size
    property int quality: 2

    function pixels(): size {
        const onScreen = Qt.size(picture.width * Screen.devicePixelRatio, picture.height * Screen.devicePixelRatio);
        return [onScreen, Qt.size(1920, 1080), Qt.size(3840, 2160), Qt.size(1080, 1920)][root.size];
    }

    title: qsTr("Save picture")

    buttons: [
        PushButton {
            highlighted: true
            objectName: "choosePictureFile"
            text: qsTr("Export…")
            tip: qsTr("Choose a file, and start")

            onClicked: {
                picker.active = false;
                picker.active = true;
            }
        }
    ]

    Segments {
        current: root.size
        label: qsTr("Size")
        names: [qsTr("Window"), "1080p", "4K", qsTr("Portrait")]
        tip: qsTr("The picture's size in pixels")

        onChosen: index => root.size = index
    }

    Segments {
        current: root.quality
        label: qsTr("Quality")
        names: [qsTr("Low"), qsTr("Medium"), qsTr("High")]
        tip: qsTr("Shadows, reflections and detail, against speed")

        onChosen: index => root.quality = index
    }

    Paragraph {
        text: qsTr("The view on screen is drawn anew.")

        Loader {
            id: picker

            active: false
            anchors.fill: parent
            parent: root.parent

            sourceComponent: SaveDialog {
                kindName: qsTr("Pictures")
                session: root.session
                patterns: session.exporter.pictureSuffixes.map(suffix => `*.${suffix}`)
                title: root.title

                onChosen: files => {
                    session.exporter.savePicture(files[0], root.pixels(), root.quality + 1);
                    root.close();
                }
            }
        }
    }
}
