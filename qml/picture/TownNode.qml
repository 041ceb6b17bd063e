pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

// The modeled town under its sky, for the main view or for the mirror.
Node {
    id: root

    required property SceneTextures textures
    readonly property bool isMirror: textures.isMirror
    readonly property Stage stage: textures.stage
    // In the orders of Piece and Batch.
    readonly property list<Material> pieceMaterials: [wall, roof, ground, water, structure, structure, ground, nearCanopy, farCanopy]
    readonly property list<Material> batchMaterials: [figure, tree, nearBlock, farBlock, leafyTree]
    readonly property vector2d massingM: Qt.vector2d(stage.town.reachM.x, stage.town.reachM.y)
    readonly property vector2d horizonM: Qt.vector2d(stage.town.reachM.y, stage.town.reachM.z)

    SurfaceMaterial {
        id: wall

        readonly property TextureInput facadeMap: TextureInput {
            texture: root.textures.facades
        }

        shape: "wall"
        surface: "wall"
        textures: root.textures
    }

    SurfaceMaterial {
        id: roof

        shape: "roof"
        surface: "roof"
        textures: root.textures
    }

    SurfaceMaterial {
        id: ground

        sunkLayers: SceneConstants.groundLayers
        surface: "ground"
        textures: root.textures
    }

    SurfaceMaterial {
        id: water

        clockS: stage.clockS
        sunkLayers: SceneConstants.groundLayers + 1
        surface: "water"
        textures: root.textures
    }

    SurfaceMaterial {
        id: structure

        surface: "structure"
        textures: root.textures
    }

    SurfaceMaterial {
        id: figure

        shape: "figure"
        surface: "figure"
        textures: root.textures
    }

    component TreeMaterial: SurfaceMaterial {
        readonly property real detailM: stage.look.detailM
        readonly property real fineLeavesM: stage.look.fineLeavesM
        readonly property real tuftsM: stage.look.tuftsM

        shape: "tree"
        surface: "tree"
    }

    TreeMaterial {
        id: tree

        textures: root.textures
    }

    TreeMaterial {
        id: leafyTree

        clockS: stage.clockS
        cullMode: Material.NoCulling
        textures: root.textures
    }

    SurfaceMaterial {
        id: nearCanopy

        reachM: root.massingM
        surface: "structure"
        textures: root.textures
    }

    SurfaceMaterial {
        id: farCanopy

        reachM: root.horizonM
        surface: "structure"
        textures: root.textures
    }

    SurfaceMaterial {
        id: nearBlock

        reachM: root.massingM
        shape: "block"
        surface: "block"
        textures: root.textures
    }

    SurfaceMaterial {
        id: farBlock

        reachM: root.horizonM
        shape: "block"
        surface: "block"
        textures: root.textures
    }

    Repeater3D {
        model: root.stage.town.pieces
        position: root.stage.edges.sceneOrigin.times(-1)

        Model {
            required property Piece item

            castsShadows: item.castsShadows
            depthBias: 5000 * item.depth
            geometry: item
            materials: root.pieceMaterials[item.material]
            position: item.origin
            visible: root.isMirror ? item.isMirrored : item.isShown
        }
    }

    Repeater3D {
        model: root.stage.town.batches
        position: root.stage.edges.sceneOrigin.times(-1)

        Model {
            required property Batch item

            castsShadows: item.castsShadows
            geometry: item.mesh
            instancing: item
            materials: root.batchMaterials[item.material]
            visible: item.isShown && (item.isMirrored || !root.isMirror || root.stage.mirrorsStreet)
        }
    }

    // Blending puts it after all that is opaque, so only the pixels that show it are shaded.
    Model {
        castsShadows: false
        depthBias: 100000
        receivesShadows: false

        geometry: SkyGeometry {}
        materials: SkyMaterial {
            cullMode: Material.NoCulling
            destinationBlend: CustomMaterial.Zero
            sourceBlend: CustomMaterial.One
            textures: root.textures
        }
    }
}
