#include "app/stage/trail_colors.h"

#include "tour/track/steps.h"

namespace app {

TrailColors::TrailColors(std::shared_ptr<const Ride> ride, Trail trail)
    : m_ride(std::move(ride)), m_trail(trail)
{
    constexpr int samples = 200;
    std::vector<double> values;
    for (int i = 0; i <= samples && trail != Trail::Plain; ++i) {
        if (const auto value = valueAt(m_ride->route->lengthM * i / samples))
            values.push_back(*value);
    }
    if (values.empty())
        return;
    const double low = tour::quantileOf(values, 0.05);
    const double high = tour::quantileOf(values, 0.95);
    m_range = trail == Trail::Speed
                  ? Range{low, std::max(high, low + 1)}
                  : Range{std::min(std::floor(low), 0.0), std::max(std::ceil(high), 6.0)};
}

QList<QColor> TrailColors::scale()
{
    return {0x2b6cff, 0x19c8d8, 0xffd91f, 0xff7a14, 0xe0142d};
}

tour::Reading::Value TrailColors::valueAt(double alongM) const
{
    const tour::Reading reading = m_ride->at(alongM, std::min(m_ride->route->lengthM / 100, 400.0));
    return m_trail == Trail::Speed ? reading.speedMps : reading.gradePercent;
}

QColor TrailColors::at(double alongM) const
{
    constexpr QRgb plain = 0xff5a14;
    constexpr QRgb unknown = 0x9aa3ad;
    if (!hasScale())
        return plain;
    const auto value = valueAt(alongM);
    if (!value)
        return unknown;
    static const QList<QColor> stops = scale();
    const double position =
        std::clamp((*value - m_range.min) / (m_range.max - m_range.min), 0.0, 0.999)
        * double(stops.size() - 1);
    const QColor &from = stops[int(position)];
    const QColor &to = stops[int(position) + 1];
    const auto share = float(position - int(position));
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace app
