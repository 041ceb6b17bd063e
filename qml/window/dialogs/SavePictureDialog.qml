import QtQuick
import TownTour.Controls
import TownTour.Models

Sheet {
    id: root

    required property Session session
    required property Item picture
    property int size
    property int quality: 3 // High

    function pixels(): size {
        const onScreen = Qt.size(picture.width * Screen.devicePixelRatio, picture.height * Screen.devicePixelRatio);
        return [onScreen, Qt.size(1920, 1080), Qt.size(3840, 2160), Qt.size(1080, 1920)][root.size];
    }

    title: qsTr("Save picture")

    buttons: [
        ExportButton {
            focus: true
            kindName: qsTr("Pictures")
            objectName: "choosePictureFile"
            session: root.session
            sheet: root
            suffixes: root.session.exporter.pictureSuffixes

            onChosen: file => root.session.exporter.savePicture(file, root.pixels(), root.quality)
        }
    ]

    Segments {
        current: root.size
        label: qsTr("Size")
        names: [qsTr("Window"), "1080p", "4K", qsTr("Phone")]
        tip: qsTr("The picture's size in pixels")

        onChosen: index => root.size = index
    }

    QualitySegments {
        quality: root.quality

        onQualityChosen: quality => root.quality = quality
    }

    Paragraph {
        text: qsTr("The view on screen is drawn anew.")
    }
}
