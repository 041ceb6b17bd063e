#pragma once

#include <QImage>
#include <QJsonDocument>
#include <QJsonValue>
#include <QList>

namespace testing {

/// Reads binary glTF straight from its specification, sharing no code with the writer.
class GlbFile {
public:
    /// Empty unless the file's header and length are right.
    explicit GlbFile(const QString &path);

    QJsonValue operator[](const QString &key) const { return m_json[key]; }

    /// Undefined if there is no such node.
    QJsonValue node(const QString &name) const;
    QJsonValue firstPrimitive(const QJsonValue &node) const;
    QList<float> floats(const QJsonValue &accessorIndex) const;
    QImage image(const QJsonValue &textureIndex) const;

private:
    QJsonDocument m_json;
    QByteArray m_binary;
};

} // namespace testing
