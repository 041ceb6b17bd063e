#include "app/stage/units.h"

#include <QLocale>

namespace app {
namespace {

constexpr double footM = 0.3048;
constexpr double mileM = 1609.344;

QString inSteps(double value, int step = 1)
{
    return QLocale().toString(qRound(value / step) * step);
}

} // namespace

Measures::Measures(std::optional<UnitSystem> system)
    : m_usesFeet(system ? system == UnitSystem::Imperial
                        : QLocale().measurementSystem() == QLocale::ImperialUSSystem),
      m_usesMiles(system ? m_usesFeet : QLocale().measurementSystem() != QLocale::MetricSystem)
{
}

Amount Measures::length(double meters) const
{
    return m_usesFeet ? Amount{inSteps(meters / footM), tr("ft")}
                      : Amount{inSteps(meters), tr("m")};
}

Amount Measures::height(double meters) const
{
    return m_usesFeet ? length(meters)
                      : Amount{QLocale().toString(std::round(10 * meters) / 10), tr("m")};
}

double Measures::metersOf(double number) const
{
    return m_usesFeet ? number * footM : number;
}

Amount Measures::roughDistance(double meters) const
{
    meters = std::max(meters, 0.0);
    if (m_usesFeet)
        return meters < 300 ? Amount{inSteps(meters / footM, 50), tr("ft")} : distance(meters);
    return meters < 995 ? Amount{inSteps(meters, 10), tr("m")}
                        : Measures(UnitSystem::Metric).distance(meters);
}

Amount Measures::distance(double meters) const
{
    return {QLocale().toString(meters / (m_usesMiles ? mileM : 1000), 'f', 1),
            m_usesMiles ? tr("mi") : tr("km")};
}

Amount Measures::speed(double metersPerSecond, int decimals) const
{
    return {
        QLocale().toString(metersPerSecond * 3600 / (m_usesMiles ? mileM : 1000), 'f', decimals),
        m_usesMiles ? tr("mph") : tr("km/h")};
}

QString Units::length(double meters)
{
    return Measures().length(meters).text();
}

QString Units::roughDistance(double meters)
{
    return Measures().roughDistance(meters).text();
}

QString Units::speed(double kilometersPerHour)
{
    return Measures().speed(kilometersPerHour / 3.6).text();
}

} // namespace app
