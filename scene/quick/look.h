#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace scene {

/// Which of the renderer's features are on.
struct Look {
    Q_GADGET
    QML_VALUE_TYPE(look)
    Q_PROPERTY(bool isPbr MEMBER isPbr CONSTANT)
    Q_PROPERTY(bool hasShadows MEMBER hasShadows CONSTANT)
    Q_PROPERTY(int shadowCascades MEMBER shadowCascades CONSTANT)
    Q_PROPERTY(bool hasLightProbe MEMBER hasLightProbe CONSTANT)
    Q_PROPERTY(bool hasAmbientOcclusion MEMBER hasAmbientOcclusion CONSTANT)
    Q_PROPERTY(bool hasBloom MEMBER hasBloom CONSTANT)
    Q_PROPERTY(bool hasMirror MEMBER hasMirror CONSTANT)
    Q_PROPERTY(bool isAntialiased MEMBER isAntialiased CONSTANT)
    Q_PROPERTY(bool hasSolidShaders MEMBER hasSolidShaders CONSTANT)
    Q_PROPERTY(bool takesSamples MEMBER takesSamples CONSTANT)
    Q_PROPERTY(double fineLeavesM READ fineLeavesM CONSTANT)
    Q_PROPERTY(double fineShadowsM READ fineShadowsM CONSTANT)
    Q_PROPERTY(double tuftsM READ tuftsM CONSTANT)
    Q_PROPERTY(bool showsGround MEMBER showsGround CONSTANT)
    Q_PROPERTY(double detailM MEMBER detailM CONSTANT)
    Q_PROPERTY(double thinningM READ thinningM CONSTANT)
    Q_PROPERTY(double rangeScale READ rangeScale CONSTANT)

public:
    bool isPbr = false; ///< lit by Quick 3D, which the next five need; otherwise by a cheap shader
    bool hasShadows = true;
    int shadowCascades = 0; ///< near the eye; farther off, and with none, the shadows are baked
    bool hasLightProbe = false;
    bool hasAmbientOcclusion = false;
    bool hasBloom = false;
    bool hasMirror = false;
    bool isAntialiased = false;
    bool showsGround = true; ///< the modeled ground, rather than tiles everywhere
    double detailM = 90;     ///< leaves end at this distance, and other details at multiples of it
    /// For what is near. They speed up a card, but gain a software renderer less than compiling
    /// costs.
    bool hasSolidShaders = false;
    bool takesSamples = false; ///< a frame may be the mean of many pictures

    /// Within this distance, a tree has all its leaves.
    double fineLeavesM() const { return isPbr ? detailM / 3 : 0; }
    /// Within this, all of them cast a shadow.
    double fineShadowsM() const { return fineLeavesM() / (takesSamples ? 1 : 2); }
    /// Within this, it has some.
    double tuftsM() const { return (isPbr ? 2.5 : 1) * detailM; }
    /// From here on, a wood has ever fewer and wider trees.
    double thinningM() const { return 4 * detailM; }
    /// How much farther than at the lowest quality props and actors are seen.
    double rangeScale() const { return detailM / low().detailM; }

    static Look low() { return {}; }
    static Look medium()
    {
        return {true, true, 1, true, false, true, false, true, true, 150, true};
    }
    static Look high() { return {true, true, 2, true, true, true, true, true, true, 220, true}; }
    static Look film()
    {
        Look look = high();
        look.takesSamples = true;
        return look;
    }
    friend bool operator==(const Look &, const Look &) = default;
};

} // namespace scene
