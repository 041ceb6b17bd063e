#pragma once

#include "osm/base/job.h"
#include "osm/store/store.h"
#include "tour/track/track.h"

namespace app {

/// A town that was open or downloaded before.
struct KeptTown {
    QString path; ///< empty for the embedded one
    QStringList terrain;
    QString name;
    osm::LatLon center;
    double radiusM = 0;
    friend bool operator==(const KeptTown &, const KeptTown &) = default;
};

/// The latest first.
QList<KeptTown> recentTowns();
void rememberTown(const KeptTown &town);

QString embeddedTownPath();

/// The share of a track that a file has a map for.
double coverageOf(const osm::Store &store, const tour::Track &track);
/// Less than this is worth a download.
constexpr double fairCoverage = 0.9;

/// The open town if it covers a track, or else the recent, downloaded or embedded one that covers
/// most of it. `store` may be null, or that of the open town.
KeptTown townFor(const tour::Track &track, const KeptTown &open, const osm::Store *store,
                 const osm::Job &job);

} // namespace app
