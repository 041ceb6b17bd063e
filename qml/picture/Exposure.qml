import QtQuick
import QtQuick3D

// The mean of a frame's samples so far, in linear light.
Effect {
    // Of the newest sample in the mean.
    property real share: 1
    property TextureInput earlier: TextureInput {
        texture: Texture {}
    }

    passes: [
        Pass {
            output: mean
            commands: BufferInput {
                buffer: kept
                sampler: "earlier"
            }
            shaders: Shader {
                shader: "qrc:/shaders/exposure_add.frag"
                stage: Shader.Fragment
            }
        },
        Pass {
            output: kept
            shaders: [copy]
            commands: BufferInput {
                buffer: mean
            }
        },
        Pass {
            shaders: [copy]
            commands: BufferInput {
                buffer: mean
            }
        }
    ]

    Buffer {
        id: mean

        format: Buffer.RGBA16F
        name: "mean"
        textureFilterOperation: Buffer.Nearest
    }

    Buffer {
        id: kept

        bufferFlags: Buffer.SceneLifetime
        format: Buffer.RGBA16F
        name: "kept"
        textureFilterOperation: Buffer.Nearest
    }

    Shader {
        id: copy

        shader: "qrc:/shaders/exposure_copy.frag"
        stage: Shader.Fragment
    }
}
