#pragma once

#include <QMatrix4x4>
#include <QVector3D>

namespace scene {

/// All that the shaders read which changes from frame to frame. It reaches a material as one
/// uniform, since each uniform costs a binding in each material. frame_values.glsl unpacks it.
struct FrameValues {
    QVector3D eyePosition;
    double clockS = 0;
    QVector3D lightFocus; ///< the disc within which there are shadows: x, z and its radius
    double focalLengthPx = 1;
    double groundM = 0; ///< under the eye
    double horizonM = 1;
    int sampleIndex = 0;
    double mirrorLevelM = 0;
    double mirrorReachM = 0;

    QMatrix4x4 packed() const
    {
        QMatrix4x4 matrix;
        matrix.setColumn(0, {eyePosition, float(clockS)});
        matrix.setColumn(1, {lightFocus, float(focalLengthPx)});
        matrix.setColumn(2, {float(groundM), float(horizonM), float(sampleIndex), 0});
        matrix.setColumn(3, {float(mirrorLevelM), float(mirrorReachM), 0, 0});
        return matrix;
    }
};

} // namespace scene
