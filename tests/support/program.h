#pragma once

#include <QJsonObject>
#include <QStringList>

namespace testing {

struct Outcome {
    int exitCode = -1; ///< -1 if it crashed or never ended
    QByteArray output;
    QString errors;

    QJsonObject json() const;
    QList<QJsonObject> jsonLines() const;
};

/// Runs a program to its end, in English and with no display.
Outcome runProgram(const QString &program, const QStringList &arguments,
                   const QMap<QString, QString> &environment = {});

Outcome towntour(const QStringList &arguments, const QMap<QString, QString> &environment = {});

} // namespace testing
