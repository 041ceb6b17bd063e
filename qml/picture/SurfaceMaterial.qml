import QtQuick
import QtQuick3D
import TownTour.Scene

SkyMaterial {
    id: root

    required property SceneTextures textures
    required property string surface
    property string shape: "standard"
    property real sunkLayers: 0
    // The ring around the eye in which it is drawn.
    property vector2d reachM: Qt.vector2d(0, stage.town.reachM.x)
    readonly property vector3d groundLight: stage.light.groundLight
    readonly property real night: stage.light.night
    readonly property bool hasShadows: stage.look.hasShadows
    readonly property bool hasLightProbe: stage.look.hasLightProbe
    readonly property real cascadeReachM: SceneConstants.cascadeReachM
    readonly property vector3d eyePosition: stage.camera.position
    readonly property real focalLengthPx: stage.camera.focalLengthPx
    readonly property real thinningM: stage.look.thinningM
    readonly property real roofAccent: stage.roofAccent
    readonly property real horizonM: stage.horizonM
    readonly property vector3d sceneOrigin: stage.edges.sceneOrigin
    readonly property vector3d cutOut: stage.edges.cutOut
    readonly property vector3d ring: stage.edges.ring
    readonly property vector4d dataBounds: stage.edges.dataBounds
    readonly property bool hasEndlessTiles: stage.edges.hasEndlessTiles
    readonly property bool hasHills: stage.edges.hasHills
    readonly property color groundColor: SceneConstants.ground
    readonly property color waterColor: SceneConstants.water
    readonly property vector3d lightFocus: stage.edges.lightFocus
    readonly property vector4d lightMapFrame: stage.light.townMap.frame
    readonly property vector2d lightMapCenter: stage.light.townMap.center
    readonly property vector4d landMapFrame: stage.light.landMap.frame
    readonly property vector2d landMapCenter: stage.light.landMap.center
    readonly property TextureInput lightMap: TextureInput {
        texture: root.textures.townLight
    }
    readonly property TextureInput landMap: TextureInput {
        texture: root.textures.landLight
    }

    clockS: 0 // a material that follows the clock is updated in every frame
    fragmentShader: `qrc:/shaders/${surface}_${isHdr ? "pbr" : "plain"}.frag`
    isHdr: textures.isHdr
    noise: textures.noise
    shadingMode: isHdr ? CustomMaterial.Shaded : CustomMaterial.Unshaded
    stage: textures.stage
    vertexShader: `qrc:/shaders/${shape}.vert`
}
