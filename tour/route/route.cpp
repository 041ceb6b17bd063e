#include "tour/route/route.h"

#include "tour/curves/samples.h"

#include <ranges>

namespace tour {

QString Turn::kindName() const
{
    static constexpr std::array names{"straight",    "slight-left",  "left",
                                      "sharp-left",  "slight-right", "right",
                                      "sharp-right", "roundabout",   "arrive"};
    return names[std::size_t(kind)];
}

Vec3 Route::pointAt(double alongM) const
{
    if (path.size() < 2 || lengthM <= 0)
        return path.empty() ? Vec3{} : path.front();
    return linearAt(path, alongM / lengthM * double(path.size() - 1));
}

Route::Run Route::runAt(double alongM) const
{
    const auto next = std::ranges::upper_bound(runs, std::max(alongM, 0.0), {}, &Run::fromM);
    return next == runs.begin() ? Run() : *std::prev(next);
}

QString Route::streetAt(double alongM) const
{
    const auto next = std::ranges::upper_bound(streets, std::max(alongM, 0.0), {}, &Street::fromM);
    return next == streets.begin() ? QString() : std::prev(next)->name;
}

std::optional<Turn> Route::turnAfter(double alongM) const
{
    const auto next = std::ranges::lower_bound(turns, std::min(alongM, lengthM), {}, &Turn::atM);
    return next == turns.end() ? std::nullopt : std::optional(*next);
}

bool Route::isInGap(double alongM) const
{
    const auto next = std::ranges::upper_bound(gaps, alongM, {}, &Stretch::toM);
    return next != gaps.end() && next->fromM < alongM;
}

double Route::firstPassM(Vec2 point, double fromM) const
{
    constexpr double laneM = 4; // a later pass in the other lane is no nearer
    double nearestM = osm::Box::infinity;
    double passM = fromM;
    for (int step = 0; fromM + step <= lengthM; ++step) {
        const double offM = distance(pointAt(fromM + step).xy(), point);
        if (offM < nearestM - (fromM + step - passM > 2 * laneM ? laneM : 0)) {
            nearestM = offM;
            passM = fromM + step;
        }
    }
    return passM;
}

std::vector<Vec2> Route::centerlineOf(Stretch stretch) const
{
    return partBetween(centerline, centerlineM, stretch.fromM, stretch.toM);
}

Route Route::withoutEnds(double hiddenM) const
{
    constexpr double shortestM = 10;
    Stretch kept{hiddenM, lengthM - hiddenM};
    // What was not ridden hides nothing.
    for (const Stretch &gap : gaps)
        kept.fromM += gap.fromM < kept.fromM ? gap.lengthM() : 0;
    for (const Stretch &gap : std::views::reverse(gaps))
        kept.toM -= gap.toM > kept.toM ? gap.lengthM() : 0;
    Route shown{.travel = travel, .side = side, .warnings = warnings};
    if (kept.lengthM() < shortestM)
        return shown;

    const int steps = int(std::ceil(kept.lengthM()));
    for (int i = 0; i <= steps; ++i)
        shown.path.push_back(pointAt(osm::mix(kept.fromM, kept.toM, double(i) / steps)));
    shown.lengthM = kept.lengthM();
    shown.centerline = centerlineOf(kept);
    shown.centerlineM = partBetween(centerlineM, centerlineM, kept.fromM, kept.toM);
    for (double &alongM : shown.centerlineM)
        alongM -= kept.fromM;
    const auto isKept = [&](double alongM) { return alongM > kept.fromM && alongM < kept.toM; };
    for (const Stretch &gap : gaps) {
        if (isKept(gap.fromM))
            shown.gaps.push_back({gap.fromM - kept.fromM, gap.toM - kept.fromM});
    }
    shown.streets.push_back({0, streetAt(kept.fromM)});
    for (const Street &street : streets) {
        if (isKept(street.fromM))
            shown.streets.push_back({street.fromM - kept.fromM, street.name});
    }
    shown.runs.emplace_back(runAt(kept.fromM)).fromM = 0;
    for (const Run &run : runs) {
        if (isKept(run.fromM))
            shown.runs.emplace_back(run).fromM -= kept.fromM;
    }
    for (const Turn &turn : turns) {
        if (isKept(turn.atM))
            shown.turns.emplace_back(turn).atM -= kept.fromM;
    }
    shown.turns.push_back({Turn::Kind::Arrive, shown.lengthM, shown.streets.back().name});
    return shown;
}

} // namespace tour
