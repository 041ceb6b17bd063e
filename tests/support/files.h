#pragma once

#include <QStringList>

namespace testing {

/// A file of tests/fixtures.
QString fixturePath(const QString &name);

QString embeddedTownPath();

/// A program of this build.
QString programPath(const QString &name);

/// Every clip in the folder that TOWNTOUR_TOWNS names; none if it is unset.
QStringList outsideClips();

/// A file of that folder; empty if there is no such file.
QString outsideFile(const QString &name);

/// Writes a file that lasts as long as the test program, and gives its path.
QString writeFile(const QString &name, const QByteArray &content);

/// A path in a folder that lasts as long as the test program.
QString scratchPath(const QString &name);

QByteArray readFile(const QString &path);

} // namespace testing
