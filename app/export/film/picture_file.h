#pragma once

#include <QImage>

namespace app {

/// The endings that a picture's name may have, the usual one first.
QStringList pictureSuffixes();

/// In the format that the name says. If it throws osm::Error, the file is as it was.
void savePicture(const QImage &picture, const QString &path);

} // namespace app
