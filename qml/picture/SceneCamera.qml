import QtQuick3D
import TownTour.Scene

PerspectiveCamera {
    required property CameraModel model

    clipFar: 80000
    clipNear: model.nearM
    fieldOfView: model.fovDeg
    position: model.position
    rotation: model.rotation
}
