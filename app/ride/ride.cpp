#include "app/ride/ride.h"

#include <ranges>

namespace app {

tour::Reading Ride::at(double alongM, double spanM) const
{
    return logbook ? logbook->at(route->wholeM(alongM), spanM).since(start) : tour::Reading();
}

QString Ride::title() const
{
    constexpr double reachM = 2500;
    QStringList names;
    for (const double endM : {0.0, route->lengthM}) {
        const Sign *best = nullptr;
        double bestM = reachM;
        for (const Sign &sign : signs) {
            // A town reaches farther than a hamlet.
            const double awayM = distance(sign.point.xy(), route->pointAt(endM).xy())
                                 * std::pow(20'000 / sign.seenFromM, 0.6);
            if ((sign.kind == Sign::Kind::Settlement
                 || (sign.kind == Sign::Kind::Height && sign.passedAtM))
                && awayM < bestM) {
                best = &sign;
                bestM = awayM;
            }
        }
        if (best && !names.contains(best->name))
            names += best->name;
    }
    return names.join(" – ");
}

Profile Profile::of(const tour::Logbook &logbook, const std::vector<tour::Stretch> &stretches)
{
    constexpr std::size_t mostPoints = 400;
    std::vector<const tour::Reading *> shown;
    for (const tour::Logbook::Entry &entry : logbook.entries()) {
        if (std::ranges::any_of(
                stretches, [&](tour::Stretch stretch) { return stretch.contains(entry.routeM); }))
            shown.push_back(&entry);
    }
    if (shown.size() < 2)
        return {};
    Profile profile{{shown.front()->distanceM, shown.back()->distanceM}};
    std::erase_if(shown, [](const tour::Reading *reading) { return !reading->elevationM; });
    if (shown.size() < 2 || profile.distanceM.lengthM() <= 0)
        return profile;
    const auto [lowest, highest] = std::ranges::minmax(shown, {}, &tour::Reading::elevationM);
    profile.lowestM = lowest->elevationM.value_or(0);
    profile.highestM = highest->elevationM.value_or(0);
    const std::size_t count = std::min(shown.size(), mostPoints);
    for (std::size_t i = 0; i < count; ++i)
        profile.line += profile.pointOf(*shown[i * (shown.size() - 1) / (count - 1)]);
    return profile;
}

QPointF Profile::pointOf(const tour::Reading &reading) const
{
    constexpr double leastRangeM = 60; // so that a level ride looks level
    return {std::clamp((reading.distanceM - distanceM.fromM) / std::max(distanceM.lengthM(), 1.0),
                       0.0, 1.0),
            std::clamp((reading.elevationM.value_or(lowestM) - lowestM)
                           / std::max(highestM - lowestM, leastRangeM),
                       0.0, 1.0)};
}

std::vector<tour::Stretch> shownStretches(const tour::Route &whole, const tour::Logbook &logbook,
                                          double privacyM, std::optional<tour::Stretch> trim)
{
    std::vector<tour::Stretch> shown;
    for (const tour::Stretch file : logbook.files()) {
        tour::Stretch stretch = whole.withoutEnds(file, privacyM);
        if (trim)
            stretch = {std::max(stretch.fromM, logbook.routeMAtDistance(trim->fromM)),
                       std::min(stretch.toM, logbook.routeMAtDistance(trim->toM))};
        if (stretch.lengthM() > 0)
            shown.push_back(stretch);
    }
    return shown;
}

} // namespace app
