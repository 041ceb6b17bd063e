#pragma once

#include "osm/base/job.h"

#include <QDir>
#include <memory>

namespace osm {

class Archive;

/// A file's content, open for reading and unpacked if it is gzip, bzip2, xz, zstd or zip. Of a zip
/// file it gives the first of members(). All of it throws Error, with the cause alone, or Canceled.
class UnpackedFile : public QIODevice {
public:
    UnpackedFile(const QString &path, qint64 limitBytes, Job job = {});
    ~UnpackedFile() override;

    bool isSequential() const override { return true; }
    bool isPacked() const;

    /// The paths of the data files in it, without read-me files and pictures. A file that is no zip
    /// file has one.
    const QStringList &members() const { return m_members; }

    /// Instead of reading it: writes all members side by side, and gives the path of the first.
    QString unpackInto(const QDir &folder) const;

protected:
    qint64 readData(char *data, qint64 maxSize) override;
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    std::function<std::unique_ptr<Archive>()> m_open;
    std::unique_ptr<Archive> m_archive;
    QStringList m_members;
};

[[noreturn]] void throwCutShort();
[[noreturn]] void throwDamaged(const QString &detail);

class TooLarge : public Error {
public:
    using Error::Error;
};

/// Throws TooLarge if there are more bytes than the limit.
void checkSize(qint64 bytes, qint64 limitBytes);

} // namespace osm
