import QtQuick
import QtQuick3D
import TownTour.Stage

// The sky's own material, and the base of all that it lights. Each property is a shader uniform.
CustomMaterial {
    id: root

    required property Stage stage
    required property Texture noise
    required property bool isHdr
    property real clockS: stage.clockS
    readonly property vector3d keyDirection: stage.light.keyDirection
    readonly property vector3d sunDirection: stage.light.sunDirection
    readonly property vector3d keyColor: stage.light.key
    readonly property vector3d zenithColor: stage.light.zenith
    readonly property vector3d horizonColor: stage.light.horizon
    readonly property vector3d glowColor: stage.light.glow
    readonly property vector3d skyLight: stage.light.skyLight
    readonly property TextureInput noiseMap: TextureInput {
        texture: root.noise
    }

    fragmentShader: "qrc:/shaders/sky.frag"
    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/sky.vert"
}
