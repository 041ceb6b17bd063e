#pragma once

#include "osm/base/job.h"
#include "tour/track/fix.h"

#include <QStringList>

class QIODevice;

/// The readers of each format. They throw osm::Error with the cause alone.
namespace tour {

/// GPX, TCX and KML.
Fixes readXmlTrack(QIODevice &content);
Fixes readGeoJsonTrack(const QByteArray &json);
Fixes readFitTrack(QByteArray content, QStringList &warnings, const osm::Job &job);

/// Appends a fix, within the limit on their number.
void addFix(Fixes &fixes, const Fix &fix);

/// Nothing for text that is no finite number.
std::optional<double> readingOf(QStringView text);

/// ISO 8601; without a zone, it is UTC.
std::optional<double> timeOf(const QString &text);

} // namespace tour
