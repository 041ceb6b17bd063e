#include "app/stage/units.h"

#include <QLocale>

namespace app {
namespace {

constexpr double footM = 0.3048;
constexpr double mileM = 1609.344;

bool usesFeet()
{
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem;
}

QString inSteps(double value, int step = 1)
{
    return QLocale().toString(qRound(value / step) * step);
}

} // namespace

QString Units::length(double meters)
{
    return usesFeet() ? tr("%1 ft").arg(inSteps(meters / footM)) : tr("%1 m").arg(inSteps(meters));
}

QString Units::roughDistance(double meters)
{
    meters = std::max(meters, 0.0);
    if (usesFeet())
        return meters < 300 ? tr("%1 ft").arg(inSteps(meters / footM, 50))
                            : tr("%1 mi").arg(QLocale().toString(meters / mileM, 'f', 1));
    return meters < 995 ? tr("%1 m").arg(inSteps(meters, 10))
                        : tr("%1 km").arg(QLocale().toString(meters / 1000, 'f', 1));
}

QString Units::speed(double kilometersPerHour)
{
    if (QLocale().measurementSystem() == QLocale::MetricSystem)
        return tr("%1 km/h").arg(inSteps(kilometersPerHour));
    return tr("%1 mph").arg(inSteps(kilometersPerHour * 1000 / mileM));
}

} // namespace app
