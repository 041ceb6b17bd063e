#include "tour/route/route.h"

#include "tour/curves/samples.h"

#include <ranges>

namespace tour {
namespace {

/// All but the path.
void appendPart(const Route &whole, Stretch kept, Route &shown)
{
    const double startM = shown.lengthM;
    const double shiftM = startM - kept.fromM;
    shown.lengthM += kept.lengthM();
    shown.parts.push_back({{startM, shown.lengthM}, kept.fromM});
    std::ranges::copy(whole.centerlineOf(kept), std::back_inserter(shown.centerline));
    for (const double alongM :
         partBetween(whole.centerlineM, whole.centerlineM, kept.fromM, kept.toM))
        shown.centerlineM.push_back(alongM + shiftM);

    const auto isKept = [&](double alongM) { return alongM > kept.fromM && alongM < kept.toM; };
    for (const Stretch &gap : whole.gaps) {
        if (gap.toM > kept.fromM && gap.fromM < kept.toM)
            shown.gaps.push_back(
                {std::max(gap.fromM, kept.fromM) + shiftM, std::min(gap.toM, kept.toM) + shiftM});
    }
    shown.streets.push_back({startM, whole.streetAt(kept.fromM)});
    for (const Route::Street &street : whole.streets) {
        if (isKept(street.fromM))
            shown.streets.push_back({street.fromM + shiftM, street.name});
    }
    shown.runs.emplace_back(whole.runAt(kept.fromM)).fromM = startM;
    for (const Route::Run &run : whole.runs) {
        if (isKept(run.fromM))
            shown.runs.emplace_back(run).fromM += shiftM;
    }
    for (const Turn &turn : whole.turns) {
        if (isKept(turn.atM))
            shown.turns.emplace_back(turn).atM += shiftM;
    }
}

} // namespace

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

Stretch Route::withoutEnds(Stretch stretch, double hiddenM) const
{
    Stretch kept{stretch.fromM + hiddenM, stretch.toM - hiddenM};
    // What was not ridden hides nothing.
    for (const Stretch &gap : gaps) {
        if (gap.toM > stretch.fromM && gap.fromM < kept.fromM)
            kept.fromM += gap.toM - std::max(gap.fromM, stretch.fromM);
    }
    for (const Stretch &gap : std::views::reverse(gaps)) {
        if (gap.fromM < stretch.toM && gap.toM > kept.toM)
            kept.toM -= std::min(gap.toM, stretch.toM) - gap.fromM;
    }
    return kept;
}

Route Route::only(std::vector<Stretch> kept) const
{
    constexpr double shortestM = 10;
    std::erase_if(kept, [](Stretch stretch) { return stretch.lengthM() < shortestM; });
    Route shown{.travel = travel, .side = side, .warnings = warnings};
    if (kept.empty())
        return shown;
    for (const Stretch stretch : kept) {
        if (!shown.parts.empty()) {
            const Vec3 left = pointAt(shown.wholeM(shown.lengthM));
            const double linkM = std::max(1.0, distance(left, pointAt(stretch.fromM)));
            shown.gaps.push_back({shown.lengthM, shown.lengthM + linkM});
            shown.streets.push_back({shown.lengthM, {}});
            shown.runs.push_back({shown.lengthM});
            shown.lengthM += linkM;
        }
        appendPart(*this, stretch, shown);
    }
    shown.turns.push_back({Turn::Kind::Arrive, shown.lengthM, shown.streets.back().name});

    const int steps = int(std::ceil(shown.lengthM));
    auto part = shown.parts.begin();
    for (int i = 0; i <= steps; ++i) {
        const double alongM = std::min(shown.lengthM * i / steps, shown.lengthM);
        while (alongM > part->toM)
            ++part;
        Vec3 point = pointAt(part->wholeFromM + std::max(0.0, alongM - part->fromM));
        if (alongM < part->fromM)
            point = mix(point, pointAt(shown.wholeM(part[-1].toM)),
                        (part->fromM - alongM) / (part->fromM - part[-1].toM));
        shown.path.push_back(point);
    }
    return shown;
}

double Route::wholeM(double alongM) const
{
    const auto next = std::ranges::upper_bound(parts, std::max(alongM, 0.0), {}, &Part::fromM);
    if (next == parts.begin())
        return alongM;
    const Part &part = *std::prev(next);
    return part.wholeFromM + std::clamp(alongM - part.fromM, 0.0, part.lengthM());
}

std::optional<double> Route::keptM(double wholeM) const
{
    for (const Part &part : parts) {
        if (const double alongM = part.fromM + wholeM - part.wholeFromM; part.contains(alongM))
            return alongM;
    }
    return std::nullopt;
}

} // namespace tour
