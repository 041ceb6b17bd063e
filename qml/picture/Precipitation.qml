import QtQuick3D
import TownTour.Scene

// Rain or snow in the air around the eye.
Model {
    id: root

    required property SceneTextures textures

    castsShadows: false
    depthBias: -100000
    position: textures.stage.camera.position
    receivesShadows: false

    geometry: PrecipitationGeometry {}
    materials: SkyMaterial {
        cullMode: Material.NoCulling
        destinationAlphaBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        fragmentShader: "qrc:/shaders/precipitation.frag"
        sourceAlphaBlend: CustomMaterial.Zero
        sourceBlend: CustomMaterial.SrcAlpha
        textures: root.textures
        vertexShader: "qrc:/shaders/precipitation.vert"
    }
}
