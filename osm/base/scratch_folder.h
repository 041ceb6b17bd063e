#pragma once

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>
#include <memory>

namespace osm {

/// Waits until no other TownTour process holds the folder. Where no lock can be written, as on a
/// full disk, it holds nothing.
std::unique_ptr<QLockFile> lockFolder(const QDir &folder);

/// A hidden folder that goes with this object. Making one also clears those that killed runs left
/// in the same place.
class ScratchFolder {
public:
    /// Within the user's cache folder.
    ScratchFolder();
    explicit ScratchFolder(const QDir &parent);
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    /// Throws Error if the folder could not be made.
    QDir folder() const;

private:
    QString m_parent;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QLockFile> m_ownership;
};

} // namespace osm
