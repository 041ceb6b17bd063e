#pragma once

#include "osm/base/error.h"

#include <QDir>
#include <QTemporaryDir>
#include <optional>

namespace app {

/// A hidden folder for unfinished files. It lies inside their destination, so publishing one is a
/// rename that needs no disk space. It goes with what is left in it, and so do the folders that
/// were made for it if they are empty.
class StagingFolder {
public:
    explicit StagingFolder(const QDir &destination);
    ~StagingFolder();
    Q_DISABLE_COPY_MOVE(StagingFolder)

    QDir folder() const { return m_staging->path(); }

    /// Throws osm::Error if the destination has something of that name that must not be replaced.
    void checkReplaceable(const QString &name) const;

    void publish(const QString &stagedName, const QString &name) const;

private:
    void remove();

    QDir m_destination;
    QStringList m_madeFolders; // the deepest first
    std::optional<QTemporaryDir> m_staging;
};

osm::Error cannotWrite(const QString &path, const QString &cause);

} // namespace app
