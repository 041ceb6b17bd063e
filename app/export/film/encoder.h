#pragma once

#include "app/export/film/film_writer.h"
#include "osm/base/job.h"

namespace app {

constexpr auto soundBitRate = "192k";

/// Throws osm::Error if it is not installed.
QString findFfmpeg();

/// ffmpeg's arguments for the best encoder that it has for a kind of file, "mp4" or "webm". Throws
/// osm::Error, naming what else would work, if it has none.
QStringList encoderArguments(const QString &ffmpeg, const QString &suffix, const FilmFormat &format,
                             const osm::Job &job);

} // namespace app
