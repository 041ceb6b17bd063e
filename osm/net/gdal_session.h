#pragma once

#include "osm/net/network_gate.h"

namespace osm {

/// All use of GDAL happens within one. While it lives, GDAL on this thread prints nothing and
/// contacts no server without consent.
class GdalSession {
public:
    explicit GdalSession(Consent consent = {});
    ~GdalSession();
    Q_DISABLE_COPY_MOVE(GdalSession)

    QString refusedHost() const { return m_gate.refusedHost(); }

    /// The first error that GDAL has met since the last call; empty if there is none.
    QString takeFailure() { return std::exchange(m_failure, {}); }

private:
    NetworkGate m_gate;
    QString m_failure;
};

} // namespace osm
