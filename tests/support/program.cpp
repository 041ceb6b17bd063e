#include "tests/support/program.h"

#include "tests/support/files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace testing {

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(output).object();
}

QList<QJsonObject> Outcome::jsonLines() const
{
    QList<QJsonObject> lines;
    for (const QByteArray &line : output.trimmed().split('\n'))
        lines += QJsonDocument::fromJson(line).object();
    return lines;
}

Outcome runProgram(const QString &program, const QStringList &arguments,
                   const QMap<QString, QString> &environment)
{
    constexpr int patienceMs = 600'000;
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        variables.remove(name);
    variables.insert("LC_ALL", "C.UTF-8");
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.insert(name, value);

    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    const bool hasEnded =
        process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    // Whether progress is told depends on how fast this machine is.
    static const QRegularExpression progress("towntour: .*, about .* left\\n");
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString(process.readAllStandardError()).remove(progress)};
}

Outcome towntour(const QStringList &arguments, const QMap<QString, QString> &environment)
{
    return runProgram(programPath("towntour"), arguments, environment);
}

} // namespace testing
