#pragma once

#include "osm/net/gdal_session.h"

#include <QByteArrayList>
#include <QString>
#include <memory>

class CPLStringList;
class GDALDataset;

namespace osm::reading {

CPLStringList toStringList(const QByteArrayList &items);

/// Offers bytes, which must outlive it, to GDAL as a file.
class MemoryFile {
public:
    /// Only a name, to write to.
    MemoryFile();
    explicit MemoryFile(QByteArrayView content);
    ~MemoryFile();
    Q_DISABLE_COPY_MOVE(MemoryFile)

    const QByteArray &path() const { return m_path; }

private:
    QByteArray m_path;
};

/// A vector file, opened by one of the named drivers, or by any if none is named.
class GdalFile {
public:
    GdalFile(const QByteArray &path, const QByteArrayList &drivers,
             const QByteArrayList &options = {});
    ~GdalFile();
    Q_DISABLE_COPY_MOVE(GdalFile)

    /// Throws Error if the file did not open.
    GDALDataset &dataset();

    /// Throws Error if GDAL has met one; its readers end on an error as they do at the end.
    void checkForFailure();

private:
    GdalSession m_session;
    GDALDataset *m_dataset;
};

} // namespace osm::reading
