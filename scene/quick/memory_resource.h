#pragma once

#include <QByteArray>
#include <QUrl>

namespace scene {

/// Offers bytes under a qrc: URL of their own for as long as it lives, to what only reads files.
class MemoryResource {
public:
    MemoryResource(const QString &name, const QByteArray &content);
    ~MemoryResource();
    Q_DISABLE_COPY_MOVE(MemoryResource)

    const QUrl &url() const { return m_url; }

private:
    const uchar *data() const { return reinterpret_cast<const uchar *>(m_rcc.constData()); }

    QByteArray m_rcc;
    QString m_root;
    QUrl m_url;
};

} // namespace scene
