import QtQuick3D
import TownTour.Scene

PerspectiveCamera {
    required property CameraModel model

    clipFar: model.farM
    clipNear: model.nearM
    fieldOfView: model.fovDeg
    position: model.position
    rotation: model.rotation
}
