#pragma once

#include <QJsonObject>

namespace testing {

/// Writes a scratch file of a steady tone, in the format that its name says.
QString writeTone(const QString &name, double seconds);
/// A pure red SVG picture, twice as wide as high.
QString writeLogo(const QString &name);

/// What ffprobe says of a file's first stream of a type, "video" or "audio"; empty if it has none.
QJsonObject streamOf(const QString &path, const QString &type);
double secondsOf(const QString &path);
/// The peak of the sound within a tenth of a second, from 0 to 1.
double loudnessAt(const QString &path, double timeS);

} // namespace testing
