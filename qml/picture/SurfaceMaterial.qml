import QtQuick
import QtQuick3D
import TownTour.Scene

SkyMaterial {
    id: root

    required property SceneTextures textures
    required property string surface
    property string shape: "standard"
    property real pushLayers: 0
    property bool isOnLand: false
    readonly property vector3d groundLight: stage.light.groundLight
    readonly property real night: stage.light.night
    readonly property bool hasShadows: stage.look.hasShadows
    readonly property bool hasLightProbe: stage.look.hasLightProbe
    readonly property real cascadeReachM: SceneConstants.cascadeReachM
    readonly property real cropRadiusM: stage.look.showsGround ? stage.town.radiusM : 0
    readonly property real horizonM: stage.horizonM
    readonly property real dataRadiusM: stage.dataRadiusM
    readonly property color waterColor: SceneConstants.water
    readonly property vector4d lightMapFrame: isOnLand ? stage.light.landMap.frame : stage.light.townMap.frame
    readonly property TextureInput lightMap: TextureInput {
        texture: root.isOnLand ? root.textures.landLight : root.textures.townLight
    }

    clockS: 0 // a material that follows the clock is updated in every frame
    fragmentShader: `qrc:/shaders/${surface}_${isHdr ? "pbr" : "plain"}.frag`
    isHdr: textures.isHdr
    noise: textures.noise
    shadingMode: isHdr ? CustomMaterial.Shaded : CustomMaterial.Unshaded
    stage: textures.stage
    vertexShader: `qrc:/shaders/${shape}.vert`
}
