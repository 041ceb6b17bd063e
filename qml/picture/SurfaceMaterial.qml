import QtQuick
import QtQuick3D
import TownTour.Scene

SkyMaterial {
    id: root

    required property string surface
    property string shape: "standard"
    property real sunkLayers: 0
    // Its shader discards no pixel. Only the rich ones have such a twin.
    property bool isSolid: false
    // The ring around the eye in which it is drawn.
    property vector2d reachM: Qt.vector2d(0, stage.town.reachM.x)
    readonly property vector3d groundLight: stage.light.groundLight
    readonly property vector3d season: stage.light.season
    readonly property vector2d mountainLinesM: stage.light.mountainLinesM
    // A mirror shows only what is above it.
    readonly property bool isMirror: textures.isMirror
    property bool showsMirror: textures.mirror !== null
    readonly property bool hasShadows: stage.look.hasShadows
    readonly property bool hasLightProbe: stage.look.hasLightProbe
    readonly property real cascadeReachM: SceneConstants.cascadeReachM
    readonly property real thinningM: stage.look.thinningM
    readonly property real roofAccent: stage.roofAccent
    readonly property vector3d cutOut: stage.edges.cutOut
    readonly property vector3d ring: stage.edges.ring
    readonly property vector4d dataBounds: stage.edges.dataBounds
    readonly property bool hasEndlessTiles: stage.edges.hasEndlessTiles
    readonly property bool hasHills: stage.edges.hasHills
    readonly property real unmappedHaze: stage.edges.unmappedHaze
    readonly property color groundColor: SceneConstants.ground
    readonly property color waterColor: SceneConstants.water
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
    readonly property TextureInput bounceMap: TextureInput {
        texture: root.textures.bounce
    }
    readonly property TextureInput cellMap: TextureInput {
        texture: root.textures.cells
    }
    readonly property TextureInput mirrorMap: TextureInput {
        texture: root.textures.mirror ?? root.textures.noise
    }

    fragmentShader: `qrc:/shaders/${surface}_${!isHdr ? "plain" : isSolid ? "solid" : "pbr"}.frag`
    shadingMode: isHdr ? CustomMaterial.Shaded : CustomMaterial.Unshaded
    vertexShader: `qrc:/shaders/${shape}.vert`
}
