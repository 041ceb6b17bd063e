#pragma once

#include <QJsonObject>

/// Results go to stdout, and everything else to stderr.
namespace app {

/// These throw osm::Error if stdout takes no more.
void printText(const QString &text);
void printJsonLine(const QJsonObject &object);

void printMessage(const QString &message);

/// Whether stderr is one that can rewrite a line.
bool isOnTerminal();
/// On a terminal, the next output of any kind takes its place. An empty one only removes the last.
void printStatus(const QString &status);

} // namespace app
