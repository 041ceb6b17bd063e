#include "app/cli/console.h"

#include "osm/base/error.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <atomic>
#include <cstdio>
#include <unistd.h>

namespace app {
namespace {

std::atomic<bool> showsStatus = false;

void removeStatus()
{
    if (showsStatus.exchange(false))
        std::fputs("\r\033[K", stderr);
}

} // namespace

void printText(const QString &text)
{
    removeStatus();
    if (std::fputs(text.toUtf8().constData(), stdout) < 0 || std::fflush(stdout) != 0)
        throw osm::Error(QCoreApplication::translate("app", "Cannot write the result: %1")
                             .arg(qt_error_string()));
}

void printJsonLine(const QJsonObject &object)
{
    printText(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printMessage(const QString &message)
{
    removeStatus();
    std::fprintf(stderr, "towntour: %s\n", qUtf8Printable(message));
}

bool isOnTerminal()
{
    static const bool isOn = isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
    return isOn;
}

void printStatus(const QString &status)
{
    removeStatus();
    if (status.isEmpty())
        return;
    if (!isOnTerminal())
        return printMessage(status);
    std::fprintf(stderr, "towntour: %s", qUtf8Printable(status));
    showsStatus = true;
}

} // namespace app
