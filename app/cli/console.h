#pragma once

#include <QJsonObject>

/// Results go to stdout, and everything else to stderr.
namespace app {

/// These throw osm::Error if stdout takes no more.
void printText(const QString &text);
void printJsonLine(const QJsonObject &object);

void printMessage(const QString &message);

} // namespace app
