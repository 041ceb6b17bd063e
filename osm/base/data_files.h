#pragma once

#include <QJsonDocument>
#include <QString>

namespace osm {

/// Where a file of `resources/` lies at run time.
QString dataPath(const QString &name);

/// Throws Error if the file cannot be read or is not JSON.
QJsonDocument readJsonFile(const QString &path);

/// Names this program to every server it talks to.
QByteArray userAgent();

} // namespace osm
