#include "osm/net/consent.h"

#include <QCoreApplication>

namespace osm {

NeedsConsent::NeedsConsent(const QString &host)
    : Error(QCoreApplication::translate(
                "osm", "The terrain would be fetched from %1, which tells that server where the "
                       "town is. Nothing was sent. To agree, give --allow-network.")
                .arg(host)),
      host(host)
{
}

} // namespace osm
