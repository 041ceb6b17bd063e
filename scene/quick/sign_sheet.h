#pragma once

#include "scene/quick/mesh_geometry.h"

#include <QQuick3DTextureData>

namespace scene {

/// Draws whichever lettering it is given.
class SignSheet : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(QQuick3DTextureData *letters MEMBER m_letters NOTIFY culled)
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY culled)

public:
    explicit SignSheet(QObject *parent);

    /// Null frees its mesh and its picture.
    void setLettering(std::shared_ptr<const PackedLettering> lettering);
    const PackedLettering *lettering() const { return m_lettering.get(); }

signals:
    void culled();

private:
    std::shared_ptr<const PackedLettering> m_lettering;
    QQuick3DTextureData *m_letters = nullptr;
    bool m_isShown = false;
};

} // namespace scene
