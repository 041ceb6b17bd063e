import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

View3D {
    id: root

    required property Stage stage
    required property MirrorView mirrorView
    readonly property look look: stage.look

    objectName: "townView"
    // Drawing straight into the window saves a software renderer an eighth of its time.
    renderMode: look.isPbr || look.isAntialiased || explicitTextureWidth > 0 ? View3D.Offscreen : View3D.Inline

    environment: SceneEnvironment {
        antialiasingMode: root.look.isAntialiased ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
        effects: [root.look.hasAmbientOcclusion && occlusion, root.look.takesSamples && exposure, root.look.isPbr && bloom].filter(Boolean)
        lightProbe: root.look.hasLightProbe ? probe : null
        tonemapMode: root.look.isPbr ? SceneEnvironment.TonemapModeLinear : SceneEnvironment.TonemapModeNone
    }

    Occlusion {
        id: occlusion

        focalLength: root.stage.camera.focalLengthPx / root.height
        sampleIndex: root.stage.sampleIndex
    }

    Exposure {
        id: exposure

        share: root.stage.sampleShare
    }

    Bloom {
        id: bloom

        strength: root.look.hasBloom ? 0.16 + 0.5 * root.stage.light.night : 0
        threshold: 1.2 - 0.6 * root.stage.light.night
    }

    Texture {
        id: probe

        source: root.stage.light.probe
    }

    SceneCamera {
        model: root.stage.camera
    }

    // It gives the direction and the shadows; the materials know the color.
    DirectionalLight {
        castsShadow: root.look.hasShadows && root.look.shadowCascades > 0
        csmBlendRatio: 0.1
        csmNumSplits: Math.max(0, root.look.shadowCascades - 1)
        csmSplit1: 0.33
        pcfFactor: 0.09
        rotation: root.stage.light.keyRotation
        shadowBias: 0.45
        shadowFactor: 100
        shadowMapFar: SceneConstants.cascadeReachM
        shadowMapQuality: Light.ShadowMapQualityVeryHigh
        softShadowQuality: !root.look.isAntialiased ? Light.PCF4 : root.look.shadowCascades > 1 ? Light.PCF16 : Light.PCF8
        visible: root.look.isPbr
    }

    SceneTextures {
        id: textures

        isHdr: root.look.isPbr
        mirror: root.look.hasMirror ? mirrorTexture : null
        stage: root.stage
    }

    TownNode {
        textures: textures
    }

    TileGround {
        textures: textures
    }

    SignNode {
        stage: root.stage
    }

    DecalNode {
        stage: root.stage
    }

    Precipitation {
        textures: textures
        visible: root.stage.hasPrecipitation
    }

    RouteNode {
        stage: root.stage
    }

    Texture {
        id: mirrorTexture

        sourceItem: root.look.hasMirror ? root.mirrorView.picture : null
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
}
