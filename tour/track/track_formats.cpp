#include "tour/track/track_formats.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QTimeZone>

namespace tour {

void addFix(Fixes &fixes, const Fix &fix)
{

    if (fixes.size() == mostFixes)
        throw osm::Error(
            QCoreApplication::translate("tour", "it has more than the limit of %L1 points")
                .arg(mostFixes));
    fixes.push_back(fix);
}

std::optional<double> readingOf(QStringView text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> timeOf(const QString &text)
{
    QDateTime time = QDateTime::fromString(text.trimmed(), Qt::ISODateWithMs);
    if (time.timeSpec() == Qt::LocalTime)
        time = QDateTime::fromString(text.trimmed() + 'Z', Qt::ISODateWithMs);
    return time.isValid() ? std::optional(double(time.toMSecsSinceEpoch()) / 1000) : std::nullopt;
}

} // namespace tour
