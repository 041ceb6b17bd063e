#include "app/models/saved_file.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace app {

void SavedFile::setUrl(const QUrl &url)
{
    m_url = url;
    emit changed();
}

QString SavedFile::text() const
{
    return m_url.isEmpty() ? QString()
                           : tr("Saved %1").arg(QDir::toNativeSeparators(m_url.toLocalFile()));
}

void SavedFile::copy()
{
    auto data = std::make_unique<QMimeData>();
    data->setUrls({m_url});
    if (const QImage picture(m_url.toLocalFile()); !picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data.release());
    emit noted(tr("Copied. Paste it into a message."));
}

} // namespace app
