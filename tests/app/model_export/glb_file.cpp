#include "tests/app/model_export/glb_file.h"

#include "tests/support/files.h"

#include <QJsonArray>
#include <QtEndian>

namespace testing {

GlbFile::GlbFile(const QString &path)
{
    const QByteArray bytes = readFile(path);
    const auto wordAt = [&](int offset) {
        return qFromLittleEndian<quint32>(bytes.data() + offset);
    };
    if (bytes.size() < 20 || !bytes.startsWith("glTF") || wordAt(4) != 2
        || wordAt(8) != bytes.size())
        return;
    m_json = QJsonDocument::fromJson(bytes.mid(20, wordAt(12)));
    m_binary = bytes.mid(20 + wordAt(12) + 8);
}

QJsonValue GlbFile::node(const QString &name) const
{
    for (const QJsonValue node : m_json["nodes"].toArray())
        if (node["name"] == name)
            return node;
    return QJsonValue::Undefined;
}

QJsonValue GlbFile::firstPrimitive(const QJsonValue &node) const
{
    return m_json["meshes"][node["mesh"].toInt(-1)]["primitives"][0];
}

QImage GlbFile::image(const QJsonValue &textureIndex) const
{
    const QJsonValue stored =
        m_json["images"][m_json["textures"][textureIndex.toInt(-1)]["source"].toInt(-1)];
    const QJsonValue view = m_json["bufferViews"][stored["bufferView"].toInt(-1)];
    return QImage::fromData(m_binary.mid(view["byteOffset"].toInt(), view["byteLength"].toInt()));
}

QList<float> GlbFile::floats(const QJsonValue &accessorIndex) const
{
    const QJsonValue accessor = m_json["accessors"][accessorIndex.toInt(-1)];
    const QJsonValue view = m_json["bufferViews"][accessor["bufferView"].toInt(-1)];
    const int width = std::max(1, accessor["type"].toString().right(1).toInt());
    QList<float> values(accessor["count"].toInt() * width);
    const QByteArray bytes = m_binary.mid(view["byteOffset"].toInt(), view["byteLength"].toInt());
    if (bytes.size() != 4 * values.size())
        return {};
    qFromLittleEndian<float>(bytes.data(), values.size(), values.data());
    return values;
}

} // namespace testing
