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
    readonly property TownMaterials inner: solid.object as TownMaterials ?? outer

    TownMaterials {
        id: outer

        textures: root.textures
    }

    Instantiator {
        id: solid

        active: root.stage.look.hasSolidShaders && !root.isMirror

        TownMaterials {
            isInner: true
            parent: root
            textures: root.textures
        }
    }

    Repeater3D {
        model: root.stage.town.pieces
        position: root.stage.edges.sceneOrigin.times(-1)

        Model {
            required property Piece item

            castsShadows: item.castsShadows
            depthBias: 5000 * item.depth
            geometry: item
            materials: (item.isInner ? root.inner : outer).pieces[item.material]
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
            depthBias: 1000 * item.depth
            geometry: item.mesh
            instancing: item
            materials: (item.isInner ? root.inner : outer).batches[item.material]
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
