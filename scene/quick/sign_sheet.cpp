#include "scene/quick/sign_sheet.h"

namespace scene {

SignSheet::SignSheet(QObject *parent) : MeshGeometry(parent)
{
    setLettering(nullptr);
}

void SignSheet::setLettering(std::shared_ptr<const PackedLettering> lettering)
{
    m_lettering = std::move(lettering);
    m_isShown = m_lettering != nullptr;
    setMesh(m_isShown ? m_lettering->mesh : PackedMesh());
    // Quick 3D would keep the smaller levels of a picture that is only filled anew.
    const std::unique_ptr<QQuick3DTextureData> old(
        std::exchange(m_letters, new QQuick3DTextureData));
    m_letters->setParent(this);
    m_letters->setFormat(QQuick3DTextureData::R8);
    m_letters->setSize(m_isShown ? m_lettering->sizePx : QSize(4, 4));
    m_letters->setTextureData(m_isShown ? m_lettering->cover : QByteArray(16, 0));
    emit culled();
}

} // namespace scene
