#include "osm/read/gdal_support.h"

#include "osm/read/elements.h"

#include <QCoreApplication>
#include <QUuid>
#include <cpl_http.h>
#include <mutex>
#include <ogrsf_frmts.h>

namespace osm::reading {
namespace {

void CPL_STDCALL keepFirstFailure(CPLErr severity, CPLErrorNum, const char *message)
{
    QString &failure = *static_cast<QString *>(CPLGetErrorHandlerUserData());
    if (severity >= CE_Failure && failure.isEmpty())
        failure = QString::fromUtf8(message).simplified().left(200);
}

/// GeoJSON can name its coordinate system by a link.
CPLHTTPResult *refuseFetch(const char *, CSLConstList, GDALProgressFunc, void *,
                           CPLHTTPFetchWriteFunc, void *, void *)
{
    const QString cause = QCoreApplication::translate("osm", "its coordinate system is a web link");
    CPLError(CE_Failure, CPLE_AppDefined, "%s", qUtf8Printable(cause));
    auto *result = static_cast<CPLHTTPResult *>(CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    return result;
}

CPLStringList toStringList(const QByteArrayList &items)
{
    CPLStringList list;
    for (const QByteArray &item : items)
        list.AddString(item);
    return list;
}

void registerVectorDrivers()
{
    RegisterOGROSM();
    RegisterOGRGeoJSON();
    RegisterOGRGeoJSONSeq();
    RegisterOGRGeoPackage();
}

} // namespace

MemoryFile::MemoryFile(QByteArrayView content)
    : m_path("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128))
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
{
    static std::once_flag registered;
    std::call_once(registered, registerVectorDrivers);
    CPLPushErrorHandlerEx(keepFirstFailure, &m_failure);
    CPLHTTPPushFetchCallback(refuseFetch, nullptr);
    m_dataset = GDALDataset::Open(path, GDAL_OF_VECTOR | GDAL_OF_VERBOSE_ERROR,
                                  toStringList(drivers).List(), toStringList(options).List());
}

GdalFile::~GdalFile()
{
    GDALClose(m_dataset);
    CPLHTTPPopFetchCallback();
    CPLPopErrorHandler();
}

GDALDataset &GdalFile::dataset() const
{
    if (!m_dataset)
        throwDamaged(m_failure);
    return *m_dataset;
}

void GdalFile::checkForFailure() const
{
    if (!m_failure.isEmpty())
        throwDamaged(m_failure);
}

} // namespace osm::reading
