import QtQuick
import QtQuick3D
import TownTour.Stage

// The sky's own material, and the base of all that it lights. Each property is a shader uniform.
CustomMaterial {
    id: root

    required property SceneTextures textures
    readonly property Stage stage: textures.stage
    readonly property bool isHdr: textures.isHdr
    property matrix4x4 frameValues: stage.frameValues
    readonly property vector3d sceneOrigin: stage.edges.sceneOrigin
    readonly property vector3d keyDirection: stage.light.keyDirection
    readonly property vector3d sunDirection: stage.light.sunDirection
    readonly property vector3d keyColor: stage.light.key
    readonly property vector3d zenithColor: stage.light.zenith
    readonly property vector3d horizonColor: stage.light.horizon
    readonly property vector3d glowColor: stage.light.glow
    readonly property vector3d skyLight: stage.light.skyLight
    readonly property real night: stage.light.night
    readonly property vector4d weather: stage.light.weather
    readonly property vector3d air: stage.light.air
    readonly property TextureInput noiseMap: TextureInput {
        texture: root.textures.noise
    }
    readonly property TextureInput skyMap: TextureInput {
        texture: root.textures.sky
    }

    fragmentShader: `qrc:/shaders/sky_${isHdr ? "pbr" : "plain"}.frag`
    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/sky.vert"
}
