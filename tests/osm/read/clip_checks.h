#pragma once

#include "osm/read/read_clip.h"

#include <QStringList>

namespace testing {

/// The message that readClip() throws; empty if it throws none.
QString refusalOf(const osm::ReadRequest &request);

/// Such as "way/1 missing-node", sorted and each once.
QStringList problemsOf(const osm::Clip &clip);

/// Such as "way/1 126 m2 height=12", sorted: one for each building and building part.
QStringList buildingsOf(const osm::Clip &clip, bool withIds = true);

/// Everything but the problems, to the centimeter.
QStringList contentOf(const osm::Clip &clip);

osm::Polygons waterOf(const osm::Clip &clip);

/// Runs osmium or ogr2ogr with the word "output" standing for a new scratch file, and gives its
/// path.
QString convert(const QStringList &command, const QString &output);

} // namespace testing
