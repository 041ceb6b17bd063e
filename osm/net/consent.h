#pragma once

#include "osm/base/error.h"

#include <QStringList>

namespace osm {

/// The servers that the user has agreed to contact. A file that names one is no agreement.
struct Consent {
    bool isGeneral = false;
    QStringList hosts;

    bool allows(const QString &host) const { return isGeneral || hosts.contains(host); }
    friend bool operator==(const Consent &, const Consent &) = default;
};

/// The work would contact a server without the user's consent. Nothing was sent.
class NeedsConsent : public Error {
public:
    explicit NeedsConsent(const QString &host);

    QString host;
};

} // namespace osm
