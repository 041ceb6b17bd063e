#pragma once

#include "osm/base/job.h"

#include <QStringList>

namespace app {

/// Music as it sounds in a span of a film: repeated if it is shorter, and faded at the film's ends.
struct Soundtrack {
    QString path; ///< empty for silence
    double filmS = 0;
    double fromS = 0;
    double toS = 0;

    /// All that ffmpeg needs but its output. It reads this one file, and follows no link in it.
    QStringList arguments() const;
};

/// Throws osm::Error, naming the file, if it is missing or has no sound that ffmpeg can read.
void checkMusic(const QString &path, const osm::Job &job);

/// Whether a name ends as that of a file of sound alone.
bool isSoundFile(const QString &path);
/// In the format that the name says. If it throws, the file is as it was.
void saveSoundtrack(const Soundtrack &soundtrack, const QString &path, const osm::Job &job);

} // namespace app
