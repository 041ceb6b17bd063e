#pragma once

#include <QObject>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// The picture, film or model that was saved last, and the ways to pass it on.
class SavedFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QUrl url MEMBER m_url NOTIFY changed)
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    /// An empty URL dismisses it.
    Q_INVOKABLE void setUrl(const QUrl &url);
    QUrl folder() const { return m_url.adjusted(QUrl::RemoveFilename); }
    /// Empty if there is none.
    QString text() const;

    /// To the clipboard as a file, and a picture as its image too.
    Q_INVOKABLE void copy();

signals:
    void changed();
    void noted(const QString &news);

private:
    QUrl m_url;
};

} // namespace app
