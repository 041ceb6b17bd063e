import QtQuick
import TownTour.Stage

// A photo of the ride, upright and whole, as large as this item has room for.
Item {
    id: root

    required property RideBoard ride
    required property real unitPx

    opacity: picture.status === Image.Ready ? ride.photoOpacity : 0

    Rectangle {
        anchors.centerIn: picture
        color: "white"
        height: picture.paintedHeight + 12 * root.unitPx
        radius: 4 * root.unitPx
        width: picture.paintedWidth + 12 * root.unitPx
    }

    Image {
        id: picture

        anchors.fill: parent
        asynchronous: !root.ride.waitsForPhotos
        autoTransform: true
        cache: false
        fillMode: Image.PreserveAspectFit
        mipmap: true
        objectName: "photo"
        retainWhileLoading: root.ride.photoOpacity === 1
        source: root.ride.photo
        sourceSize: Qt.size(Math.ceil(Math.max(width, height)), Math.ceil(Math.max(width, height)))
    }
}
