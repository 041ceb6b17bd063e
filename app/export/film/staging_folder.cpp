#include "app/export/film/staging_folder.h"

#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <filesystem>

namespace app {

StagingFolder::StagingFolder(const QDir &destination) : m_destination(destination.absolutePath())
{
    for (QFileInfo folder(m_destination.path()); !folder.exists() && !folder.isRoot();
         folder.setFile(folder.path()))
        m_madeFolders.append(folder.filePath());
    m_destination.mkpath(".");
    m_staging.emplace(m_destination);
}

StagingFolder::~StagingFolder()
{
    m_staging.reset();
    for (const QString &folder : std::as_const(m_madeFolders))
        QDir().rmdir(folder);
}

void StagingFolder::checkReplaceable(const QString &name) const
{
    const QFileInfo file(m_destination.filePath(name));
    if (file.exists() && !(file.isFile() && file.isWritable()))
        throw osm::cannotWrite(
            file.filePath(),
            QCoreApplication::translate("app", "It is read-only, or not an ordinary file."));
}

void StagingFolder::publish(const QString &stagedName, const QString &name) const
{
    const QFileInfo target(m_destination.filePath(name));
    std::error_code error; // QFile::rename cannot replace a file
    std::filesystem::rename(QFileInfo(folder(), stagedName).filesystemFilePath(),
                            target.filesystemFilePath(), error);
    if (error)
        throw osm::cannotWrite(target.filePath(), QString::fromStdString(error.message()));
}

} // namespace app
