#include "scene/quick/memory_resource.h"

#include <QDataStream>
#include <QLocale>
#include <QResource>
#include <QUuid>

namespace scene {

MemoryResource::MemoryResource(const QString &name, const QByteArray &content)
    : m_root('/' + QUuid::createUuid().toString(QUuid::Id128)), m_url("qrc:" + m_root + '/' + name)
{
    // Format 1 of rcc: a header, a tree of a folder and a file, the file's name, and its bytes.
    constexpr quint32 treeOffset = 20;
    constexpr quint32 namesOffset = treeOffset + 2 * 14;
    constexpr quint16 isFolder = 2;
    QDataStream rcc(&m_rcc, QIODevice::WriteOnly);
    rcc.writeRawData("qres", 4);
    rcc << quint32(1) << treeOffset << quint32(namesOffset + 6 + 2 * name.size()) << namesOffset;
    rcc << quint32(0) << isFolder << quint32(1) << quint32(1);
    rcc << quint32(0) << quint16(0) << quint16(QLocale::AnyTerritory) << quint16(QLocale::C)
        << quint32(0);
    rcc << quint16(name.size()) << quint32(qt_hash(name));
    for (const QChar letter : name)
        rcc << letter;
    rcc << content;
    QResource::registerResource(data(), m_root);
}

MemoryResource::~MemoryResource()
{
    QResource::unregisterResource(data(), m_root);
}

} // namespace scene
