#include "osm/net/gdal_session.h"

#include <gdal_priv.h>
#include <mutex>

namespace osm {
namespace {

void CPL_STDCALL keepFirstFailure(CPLErr severity, CPLErrorNum, const char *message)
{
    QString &failure = *static_cast<QString *>(CPLGetErrorHandlerUserData());
    if (severity >= CE_Failure && failure.isEmpty())
        failure = QString::fromUtf8(message).simplified().left(200);
}

void setUpGdal()
{
    GDALAllRegister();
    NetworkGate::install();
    // GDAL's own threads have no gate, so they could not read what the user has agreed to.
    CPLSetConfigOption("VRT_NUM_THREADS", "1");
    CPLSetConfigOption("GTI_NUM_THREADS", "1");
    // Reading must leave nothing beside the user's files.
    CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    CPLSetConfigOption("GML_DOWNLOAD_WFS_SCHEMA", "NO");
}

} // namespace

GdalSession::GdalSession(Consent consent) : m_gate(std::move(consent))
{
    static std::once_flag isSetUp;
    std::call_once(isSetUp, setUpGdal);
    CPLPushErrorHandlerEx(keepFirstFailure, &m_failure);
}

GdalSession::~GdalSession()
{
    CPLPopErrorHandler();
}

} // namespace osm
