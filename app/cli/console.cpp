#include "app/cli/console.h"

#include "osm/base/error.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <cstdio>

namespace app {

void printText(const QString &text)
{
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
    std::fprintf(stderr, "towntour: %s\n", qUtf8Printable(message));
}

} // namespace app
