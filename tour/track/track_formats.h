#pragma once

#include "osm/base/job.h"
#include "tour/track/track.h"

#include <QStringList>

class QIODevice;

/// The readers of each format. They throw osm::Error with the cause alone.
namespace tour {

/// GPX, TCX and KML.
Track readXmlTrack(QIODevice &content);
Track readGeoJsonTrack(const QByteArray &json);
Track readFitTrack(QByteArray content, const osm::Job &job);

constexpr std::size_t mostFixes = 1'000'000;

/// Appends a fix, within the limit on their number.
void addFix(Fixes &fixes, const Fix &fix);

/// Nothing for text that is no finite number.
std::optional<double> readingOf(QStringView text);

/// ISO 8601; without a zone, it is UTC.
std::optional<double> timeOf(const QString &text);

} // namespace tour
