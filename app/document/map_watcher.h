#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace app {

/// Tells when a map file has changed on disk, and has then been left alone for a moment.
class MapWatcher : public QObject {
    Q_OBJECT

public:
    MapWatcher();

    /// In place of the last one; nothing if the path is empty. The stamp is that of its store.
    void watch(const QString &path, const QByteArray &stamp);

signals:
    void changed();

private:
    void look();

    QString m_path;
    QByteArray m_read; ///< these three are stamps
    QByteArray m_told;
    QByteArray m_seen;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace app
