#pragma once

#include "osm/base/job.h"
#include "osm/download/places.h"

#include <QMap>
#include <QUrl>

namespace osm {

constexpr double maxDownloadRadiusM = 3000;

QUrl defaultOverpassUrl();

/// Saves a square around the place as OSM XML, and waits for a server that is busy. It blocks. If
/// it throws Error or Canceled, `outPath` is as it was.
void downloadTown(const PlaceMatch &place, const QUrl &overpass, const QString &outPath,
                  const Job &job = {},
                  std::chrono::milliseconds firstWait = std::chrono::seconds(5));

/// Where the place is kept in the user's data folder: one file for each name, center and radius.
QString downloadPath(const PlaceMatch &place);
/// Those that are there, by their paths.
QMap<QString, PlaceMatch> keptDownloads();

} // namespace osm
