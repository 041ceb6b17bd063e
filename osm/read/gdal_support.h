#pragma once

#include <QByteArrayList>
#include <QString>
#include <memory>

class GDALDataset;

namespace osm::reading {

/// Offers bytes, which must outlive it, to GDAL as a file.
class MemoryFile {
public:
    explicit MemoryFile(QByteArrayView content);
    ~MemoryFile();
    Q_DISABLE_COPY_MOVE(MemoryFile)

    const QByteArray &path() const { return m_path; }

private:
    QByteArray m_path;
};

/// A vector file, opened by one of the named drivers. While it lives, GDAL on this thread prints
/// nothing and fetches nothing from the web.
class GdalFile {
public:
    GdalFile(const QByteArray &path, const QByteArrayList &drivers,
             const QByteArrayList &options = {});
    ~GdalFile();
    Q_DISABLE_COPY_MOVE(GdalFile)

    /// Throws Error if the file did not open.
    GDALDataset &dataset() const;

    /// Throws Error if GDAL has met one; its readers end on an error as they do at the end.
    void checkForFailure() const;

private:
    GDALDataset *m_dataset = nullptr;
    QString m_failure;
};

} // namespace osm::reading
