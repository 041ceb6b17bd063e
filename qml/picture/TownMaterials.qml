pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import TownTour.Scene
import TownTour.Stage

Node {
    id: root

    required property SceneTextures textures
    // They are only for what is too near to dissolve into the next level of detail.
    property bool isInner: false
    readonly property Stage stage: textures.stage
    // In the orders of Piece and Batch.
    readonly property list<Material> pieces: [wall, roof, ground, water, structure, structure, ground, nearCanopy, farCanopy]
    readonly property list<Material> batches: [figure, tree, nearBlock, farBlock, leafyTree]
    readonly property vector2d massingM: Qt.vector2d(stage.town.reachM.x, stage.town.reachM.y)
    readonly property vector2d horizonM: Qt.vector2d(stage.town.reachM.y, stage.town.reachM.z)

    SurfaceMaterial {
        id: wall

        readonly property TextureInput facadeMap: TextureInput {
            texture: root.textures.facades
        }

        isSolid: root.isInner
        shape: "wall"
        surface: "wall"
        textures: root.textures
    }

    SurfaceMaterial {
        id: roof

        isSolid: root.isInner
        shape: "roof"
        surface: "roof"
        textures: root.textures
    }

    SurfaceMaterial {
        id: ground

        isSolid: root.isInner
        sunkLayers: SceneConstants.groundLayers
        surface: "ground"
        textures: root.textures
    }

    SurfaceMaterial {
        id: water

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

        isSolid: root.isInner
        shape: "figure"
        surface: "figure"
        textures: root.textures
    }

    component TreeMaterial: SurfaceMaterial {
        readonly property real detailM: stage.look.detailM
        readonly property real fineLeavesM: stage.look.fineLeavesM
        readonly property real fineShadowsM: stage.look.fineShadowsM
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

        cullMode: Material.NoCulling
        // The sky shows through a crown that lacks leaves.
        isSolid: root.isInner && stage.light.areTreesInLeaf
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
}
