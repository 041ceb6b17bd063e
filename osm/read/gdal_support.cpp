#include "osm/read/gdal_support.h"

#include "osm/read/elements.h"
#include "osm/read/read_limits.h"

#include <QCoreApplication>
#include <QUuid>
#include <ogrsf_frmts.h>

namespace osm::reading {
CPLStringList toStringList(const QByteArrayList &items)
{
    CPLStringList list;
    for (const QByteArray &item : items)
        list.AddString(item);
    return list;
}

MemoryFile::MemoryFile() : m_path("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128)) {}

MemoryFile::MemoryFile(QByteArrayView content) : MemoryFile()
{
    auto *bytes = reinterpret_cast<GByte *>(const_cast<char *>(content.data()));
    VSIFCloseL(VSIFileFromMemBuffer(m_path, bytes, content.size(), false));
}

MemoryFile::~MemoryFile()
{
    VSIUnlink(m_path);
}

GdalFile::GdalFile(const QByteArray &path, const QByteArrayList &drivers,
                   const QByteArrayList &options)
    : m_dataset(GDALDataset::Open(path, GDAL_OF_VECTOR | GDAL_OF_VERBOSE_ERROR,
                                  toStringList(drivers).List(), toStringList(options).List()))
{
}

GdalFile::~GdalFile()
{
    GDALClose(m_dataset);
}

GDALDataset &GdalFile::dataset()
{
    if (!m_dataset) {
        checkForFailure();
        throwDamaged("GDAL");
    }
    return *m_dataset;
}

void GdalFile::checkForFailure()
{
    if (!m_session.refusedHost().isEmpty())
        throw Error(
            QCoreApplication::translate(
                "osm", "Part of it is a web link, to %1. A map file must be complete in itself.")
                .arg(m_session.refusedHost()));
    const QString failure = m_session.takeFailure();
    if (failure.contains("too complex"))
        throw Error(QCoreApplication::translate("osm",
                                                "One feature is larger than the limit of about %L1 "
                                                "corners. Simplify it, or leave it out.")
                        .arg(limits::jsonFeatureCorners));
    if (!failure.isEmpty())
        throwDamaged(failure);
}

} // namespace osm::reading
