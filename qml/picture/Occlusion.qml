import QtQuick
import QtQuick3D

// Darkens creases and corners (SSAO). It reads depth from the picture's alpha, so unlike Quick 3D's
// own it needs no second pass over the town.
Effect {
    // The focal length, in heights of the picture.
    property real focalLength: 1
    property real sampleIndex: 0
    property TextureInput occlusion: TextureInput {
        texture: Texture {}
    }

    passes: [
        Pass {
            output: found

            shaders: Shader {
                shader: "qrc:/shaders/occlusion_find.frag"
                stage: Shader.Fragment
            }
        },
        Pass {
            commands: BufferInput {
                buffer: found
                sampler: "occlusion"
            }
            shaders: Shader {
                shader: "qrc:/shaders/occlusion_apply.frag"
                stage: Shader.Fragment
            }
        }
    ]

    Buffer {
        id: found

        format: Buffer.R8
        name: "occluded"
        sizeMultiplier: 0.5
        textureCoordOperation: Buffer.ClampToEdge
        textureFilterOperation: Buffer.Linear
    }
}
