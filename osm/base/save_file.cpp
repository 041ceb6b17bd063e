#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

namespace osm {
namespace {

void requireSaved(bool isDone, const QSaveFile &file)
{
    if (!isDone)
        throw cannotWrite(file.fileName(), file.errorString());
}

} // namespace

void saveFile(const QString &path, QByteArrayView bytes)
{
    QSaveFile file(path);
    requireSaved(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
    // QSaveFile takes a short write for a success. Only the next one fails, and tells why.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        requireSaved(written > 0, file);
        bytes = bytes.sliced(written);
    }
    requireSaved(file.commit(), file);
}

void checkSavable(const QString &path)
{
    QSaveFile file(path);
    requireSaved(file.open(QIODevice::WriteOnly), file);
}

bool isAmongFiles(const QString &path, const QStringList &files)
{
    return QFileInfo::exists(path) && std::ranges::any_of(files, [&](const QString &file) {
               std::error_code missing;
               return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                                  QFileInfo(file).filesystemFilePath(), missing);
           });
}

Error cannotWrite(const QString &path, const QString &cause)
{
    return Error(QCoreApplication::translate("osm", "Cannot write %1: %2").arg(path, cause));
}

} // namespace osm
