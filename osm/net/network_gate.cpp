#include "osm/net/network_gate.h"

#include <QRegularExpression>
#include <QUrl>
#include <cpl_http.h>
#include <cpl_vsi_virtual.h>
#include <gdal_priv.h>

namespace osm {
namespace {

thread_local NetworkGate *innermostGate = nullptr;

QStringList hostsIn(const QString &text)
{
    static const QRegularExpression address(R"([a-zA-Z]+://[^\s"'<>&/]+)");
    QStringList hosts;
    for (const auto &match : address.globalMatch(QUrl::fromPercentEncoding(text.toUtf8()))) {
        const QString host = QUrl(match.captured()).host();
        hosts += host.isEmpty() ? match.captured() : host;
    }
    return hosts.isEmpty() ? QStringList(text.section('/', 0, 2).left(100)) : hosts;
}

/// Stands in front of /vsicurl/, /vsis3/ and their like.
class GatedFileSystem : public VSIFilesystemHandler {
public:
    explicit GatedFileSystem(VSIFilesystemHandler &remote) : m_remote(remote) {}

    VSIVirtualHandle *Open(const char *path, const char *access, bool setsError,
                           CSLConstList options) override
    {
        return NetworkGate::admits(path) ? m_remote.Open(path, access, setsError, options)
                                         : nullptr;
    }
    int Stat(const char *path, VSIStatBufL *status, int flags) override
    {
        return NetworkGate::admits(path) ? m_remote.Stat(path, status, flags) : -1;
    }
    char **ReadDirEx(const char *path, int mostFiles) override
    {
        return NetworkGate::admits(path) ? m_remote.ReadDirEx(path, mostFiles) : nullptr;
    }
    bool IsLocal(const char *) override { return false; }

private:
    VSIFilesystemHandler &m_remote;
};

CPLHTTPResult *fetchIfAdmitted(const char *url, CSLConstList options, GDALProgressFunc, void *,
                               CPLHTTPFetchWriteFunc, void *, void *)
{
    const bool onlyCloses = CSLFetchNameValue(options, "CLOSE_PERSISTENT") != nullptr;
    if (onlyCloses || !NetworkGate::admits(url)) {
        auto *refusal = static_cast<CPLHTTPResult *>(CPLCalloc(1, sizeof(CPLHTTPResult)));
        refusal->nStatus = onlyCloses ? 0 : 1;
        return refusal;
    }
    return nullptr; // leaves the request to GDAL
}

/// These drivers reach the network through libraries of their own.
constexpr std::array selfFetchingDrivers{"WMS", "netCDF", "FITS"};

template <std::size_t Index>
void gateDriver()
{
    static GDALDriver *const driver =
        GetGDALDriverManager()->GetDriverByName(selfFetchingDrivers[Index]);
    if (!driver || !driver->pfnOpen || !driver->pfnIdentify)
        return;
    static const auto open = driver->pfnOpen;
    driver->pfnOpen = [](GDALOpenInfo *file) -> GDALDataset * {
        const bool isService = EQUAL(driver->GetDescription(), "WMS");
        QString address = QString::fromUtf8(file->pszFilename);
        if (!driver->pfnIdentify(file))
            return nullptr;
        if (isService && file->nHeaderBytes > 0 && file->TryToIngest(1 << 20))
            address +=
                ' ' + QString::fromUtf8(QByteArrayView(file->pabyHeader, file->nHeaderBytes));
        const bool isRemote = isService || address.contains("://");
        return !isRemote || NetworkGate::admits(address) ? open(file) : nullptr;
    };
}

/// Databases, other programs, and XML parsers that follow links by themselves.
void removeUngatedDrivers()
{
    for (const char *name : {"PostGISRaster", "PostgreSQL", "MySQL", "MSSQLSpatial", "ODBC", "PGeo",
                             "OGR_OGDI", "OCI", "GeoRaster", "HANA", "MongoDBv3", "TileDB", "ADBC",
                             "GPSBabel", "GMLAS", "NAS", "Interlis 2"}) {
        if (GDALDriver *driver = GetGDALDriverManager()->GetDriverByName(name)) {
            GetGDALDriverManager()->DeregisterDriver(driver);
            delete driver;
        }
    }
}

} // namespace

NetworkGate::NetworkGate(Consent consent)
    : m_consent(std::move(consent)), m_outer(std::exchange(innermostGate, this))
{
}

NetworkGate::~NetworkGate()
{
    innermostGate = m_outer;
}

void NetworkGate::install()
{
    // GDAL no longer owns a handler that is replaced.
    static auto &replaced = *new std::vector<VSIFilesystemHandler *>;
    QByteArrayList prefixes{"/vsicurl?"};
    for (const char *prefix : CPLStringList(VSIGetFileSystemsPrefixes()))
        prefixes += prefix;
    for (const QByteArray &prefix : std::as_const(prefixes)) {
        VSIFilesystemHandler *handler = VSIFileManager::GetHandler(prefix);
        if (handler->IsLocal(prefix) && !prefix.contains("_streaming"))
            continue;
        replaced.push_back(handler);
        VSIFileManager::InstallHandler(prefix.toStdString(), new GatedFileSystem(*handler));
    }
    CPLHTTPSetFetchCallback(fetchIfAdmitted, nullptr);
    gateDriver<0>();
    gateDriver<1>();
    gateDriver<2>();
    removeUngatedDrivers();
}

bool NetworkGate::admits(const QString &address)
{
    if (!innermostGate)
        return false;
    for (const QString &host : hostsIn(address)) {
        if (innermostGate->m_consent.allows(host))
            continue;
        if (innermostGate->m_refusedHost.isEmpty())
            innermostGate->m_refusedHost = host;
        return false;
    }
    return true;
}

} // namespace osm
