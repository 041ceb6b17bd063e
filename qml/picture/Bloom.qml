import QtQuick
import QtQuick3D

// Bloom at a quarter of the size, then the tone curve.
Effect {
    property real strength: 0
    property real threshold: 1
    property vector2d direction
    property TextureInput bloom: TextureInput {
        texture: Texture {}
    }

    passes: [
        Pass {
            output: picked

            shaders: Shader {
                shader: "qrc:/shaders/bloom_pick.frag"
                stage: Shader.Fragment
            }
        },
        Pass {
            output: widened
            shaders: [blur]

            commands: [
                BufferInput {
                    buffer: picked
                },
                SetUniformValue {
                    target: "direction"
                    value: Qt.vector2d(1, 0)
                }
            ]
        },
        Pass {
            output: blurred
            shaders: [blur]

            commands: [
                BufferInput {
                    buffer: widened
                },
                SetUniformValue {
                    target: "direction"
                    value: Qt.vector2d(0, 1)
                }
            ]
        },
        Pass {
            commands: BufferInput {
                buffer: blurred
                sampler: "bloom"
            }
            shaders: Shader {
                shader: "qrc:/shaders/bloom_add.frag"
                stage: Shader.Fragment
            }
        }
    ]

    // Kept, or Quick 3D would shrink an earlier effect's output into one within each frame. OpenGL
    // then draws black.
    component SmallBuffer: Buffer {
        bufferFlags: Buffer.SceneLifetime
        format: Buffer.RGBA16F
        sizeMultiplier: 0.25
        textureCoordOperation: Buffer.ClampToEdge
        textureFilterOperation: Buffer.Linear
    }

    SmallBuffer {
        id: picked

        name: "picked"
    }

    SmallBuffer {
        id: widened

        name: "widened"
    }

    SmallBuffer {
        id: blurred

        name: "blurred"
    }

    Shader {
        id: blur

        shader: "qrc:/shaders/bloom_blur.frag"
        stage: Shader.Fragment
    }
}
