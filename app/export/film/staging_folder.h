#pragma once

#include "osm/base/scratch_folder.h"

#include <optional>

namespace app {

/// A scratch folder for unfinished files. It lies inside their destination, so publishing one is a
/// rename that needs no disk space. The folders that were made for it go with it if they are empty.
class StagingFolder {
public:
    explicit StagingFolder(const QDir &destination);
    ~StagingFolder();
    Q_DISABLE_COPY_MOVE(StagingFolder)

    QDir folder() const { return m_staging->folder(); }

    /// Throws osm::Error if the destination has something of that name that must not be replaced.
    void checkReplaceable(const QString &name) const;

    void publish(const QString &stagedName, const QString &name) const;

private:
    QDir m_destination;
    QStringList m_madeFolders; // the deepest first
    std::optional<osm::ScratchFolder> m_staging;
};

} // namespace app
