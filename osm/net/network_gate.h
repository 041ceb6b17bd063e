#pragma once

#include "osm/net/consent.h"

namespace osm {

/// Any file can make GDAL call a server: a VRT, a sidecar, a link to a coordinate system. GDAL gets
/// through only on a thread that has a gate, and only to the hosts that it has consent for.
class NetworkGate {
public:
    explicit NetworkGate(Consent consent);
    ~NetworkGate();
    Q_DISABLE_COPY_MOVE(NetworkGate)

    /// The first host that GDAL was kept from; empty if there is none.
    QString refusedHost() const { return m_refusedHost; }

    /// Closes GDAL's ways out. Call it once, after registering the drivers.
    static void install();

    /// Whether this thread may open an address, or a path such as "/vsis3/bucket/key".
    static bool admits(const QString &address);

private:
    Consent m_consent;
    QString m_refusedHost;
    NetworkGate *m_outer;
};

} // namespace osm
