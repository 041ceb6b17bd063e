#include "app/shots/fit.h"

#include "tour/route/scenery.h"

#include <numeric>

namespace app {
namespace {

constexpr double fitSlackS = 1e-6;

/// How a shot's length follows the film's.
struct Leeway {
    double naturalS = 0;
    double leastS = 0;
    double mostS = 0;
    double give = 0; ///< the power of the common factor that it is scaled by
};

Leeway leewayOf(const Shot &shot)
{
    const double naturalS = secondsOf(shot);
    const auto from = [naturalS](double leastS, double mostS, double give) {
        return Leeway{naturalS, std::min(leastS, naturalS), std::max(mostS, naturalS), give};
    };
    switch (shot.kind) {
    case Shot::Kind::Orbit:
        return from(3, shot.circlesRoute() ? 8 : std::max(2 * naturalS, 40.0),
                    shot.orbit.sweepDeg ? 0 : 0.55);
    case Shot::Kind::Flight:
        return from(4, 8, 0.15);
    case Shot::Kind::Drive:
        return from(4, osm::Box::infinity, 1);
    case Shot::Kind::Card:
        return from(2.5, 6, 0.25);
    case Shot::Kind::Keys:
        break;
    }
    return from(naturalS, naturalS, 0);
}

/// A drive goes on no farther than the route, or than it was told to.
std::vector<Leeway> leewaysIn(const tour::Tour &natural, const Shots &shots,
                              const tour::Drives &drives)
{
    std::vector<Leeway> leeways;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const tour::PhaseSpan &span = natural.phases()[i];
        Shot shot = shots[i];
        shot.seconds = span.durationS;
        Leeway &leeway = leeways.emplace_back(leewayOf(shot));
        if (span.phase != tour::Phase::Drive || shot.follows())
            continue;
        leeway.mostS = span.durationS;
        if (shots[i].seconds && !shot.drive.toM) {
            const auto drive = drives.with(shot.drive.camera);
            leeway.mostS +=
                drive->durationS() - drive->timeAtS(natural.in(i, span.endS()).progressM);
        }
    }
    return leeways;
}

double sumOf(const std::vector<double> &lengthsS)
{
    return std::reduce(lengthsS.begin(), lengthsS.end());
}

/// As near to the total as the leeways allow.
std::vector<double> shareOut(const std::vector<Leeway> &leeways, double totalS)
{
    constexpr double widestLog = 40;
    const auto lengthsAt = [&](double logFactor) {
        std::vector<double> lengthsS;
        lengthsS.reserve(leeways.size());
        for (const Leeway &leeway : leeways)
            lengthsS.push_back(std::clamp(leeway.naturalS * std::exp(logFactor * leeway.give),
                                          leeway.leastS, leeway.mostS));
        return lengthsS;
    };
    std::vector<double> lengthsS =
        lengthsAt(tour::solveRising([&](double logFactor) { return sumOf(lengthsAt(logFactor)); },
                                    totalS, -widestLog, widestLog));
    if (std::abs(sumOf(lengthsS) - totalS) > 0.01 + 1e-6 * totalS)
        return lengthsS;

    // Tenths are easier to read. The longest that may change takes what is left.
    std::size_t longest = 0;
    for (std::size_t i = 0; i < leeways.size(); ++i) {
        if (leeways[i].give == 0)
            continue;
        lengthsS[i] = std::max(0.1, std::round(lengthsS[i] * 10) / 10);
        if (leeways[longest].give == 0 || lengthsS[i] > lengthsS[longest])
            longest = i;
    }
    const double restS = std::round((totalS - sumOf(lengthsS) + lengthsS[longest]) * 1e9) / 1e9;
    if (restS >= lengthsS[longest] / 2)
        lengthsS[longest] = restS;
    return lengthsS;
}

void setLengths(Shots &shots, const std::vector<double> &lengthsS)
{
    for (std::size_t i = 0; i < shots.size(); ++i) {
        if (std::exchange(shots[i].seconds, lengthsS[i]) != lengthsS[i] && !shots[i].follows())
            shots[i].drive.toM.reset();
    }
}

/// Flights become dissolves first. Then shots go from the middle on, and the opening stays longest.
Shots withFewer(const Shots &shots, const std::vector<double> &leastS, double totalS)
{
    Shots fewer;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        if (shots[i].kind == Shot::Kind::Flight)
            continue;
        fewer.push_back(shots[i]);
        fewer.back().dissolves |= i > 0 && shots[i - 1].kind == Shot::Kind::Flight;
    }
    double excessS = fewer.size() == shots.size() ? sumOf(leastS) - totalS : 0;
    while (excessS > 0 && fewer.size() > 1) {
        const std::size_t dropped = std::max<std::size_t>(1, fewer.size() - 2);
        excessS -= leastS[dropped];
        fewer.erase(fewer.begin() + std::ptrdiff_t(dropped));
    }
    return fewer;
}

struct WholeDrive {
    const tour::Tour &tour;
    std::size_t shot;
    const tour::Drives &drives;
};

/// A drive to a door is all about its end.
Shot lastPart(Shot shot, const WholeDrive &whole, tour::Stretch all, double totalS, bool isLandedOn)
{
    constexpr double shortestM = 10;
    constexpr double startingS = 2;
    const double fromS =
        whole.tour.phases()[whole.shot].endS() - totalS + (isLandedOn ? startingS : 0);
    shot.seconds = totalS;
    shot.drive.fromM = std::floor(std::max(
        all.fromM, std::min(whole.tour.in(whole.shot, fromS).progressM, all.toM - shortestM)));
    shot.drive.toM = std::ceil(10 * all.toM + 0.1) / 10;
    return shot;
}

/// The finest stretch of each part of a drive, with dissolves between them.
Shots finestParts(const Shot &shot, const WholeDrive &whole, double totalS, bool showsEnds)
{
    constexpr double usualPartS = 13;
    constexpr int mostParts = 40;
    const tour::PhaseSpan &span = whole.tour.phases()[whole.shot];
    const tour::Stretch all{whole.tour.in(whole.shot, span.startS).progressM,
                            whole.tour.in(whole.shot, span.endS()).progressM};
    const bool isLandedOn =
        whole.shot > 0 && whole.tour.phases()[whole.shot - 1].phase == tour::Phase::Descend;
    if (whole.drives.agenda().arrival)
        return {lastPart(shot, whole, all, totalS, isLandedOn)};
    // With little left out, a dissolve would seem a stumble.
    const int count =
        totalS > 0.7 * span.durationS
            ? 1
            : std::clamp(int(totalS / usualPartS), showsEnds && totalS >= 8 ? 2 : 1, mostParts);
    const double partS = count == 1 ? totalS : std::floor(10 * totalS / count) / 10;
    const double partM = 1.15 * all.lengthM() * partS / span.durationS;

    Shots parts(count, shot);
    for (int i = 0; i < count; ++i) {
        Shot &part = parts[i];
        const bool isLast = i + 1 == count;
        part.seconds = isLast ? std::round((totalS - i * partS) * 1e9) / 1e9 : partS;
        part.drive.toM.reset();
        const tour::Stretch section{osm::mix(all.fromM, all.toM, double(i) / count),
                                    osm::mix(all.fromM, all.toM, double(i + 1) / count)};
        if (i == 0 && (isLandedOn || (showsEnds && count > 1)))
            part.drive.fromM = std::floor(all.fromM);
        else if (isLast && showsEnds)
            part.drive.fromM =
                std::floor(whole.tour.in(whole.shot, span.endS() - *part.seconds).progressM * 10)
                / 10;
        else
            part.drive.fromM = std::floor(
                finestStartM(whole.drives.route(), section, partM, whole.drives.obstacles()));
        if (i > 0) {
            part.dissolves = true;
            part.caption.clear();
        }
    }
    return parts;
}

} // namespace

bool apportion(Shots &shots, double totalS, std::optional<std::size_t> kept)
{
    std::vector<Leeway> leeways;
    std::ranges::transform(shots, std::back_inserter(leeways), leewayOf);
    if (kept)
        leeways[*kept].give = 0;
    const auto addSeconds = [](double sumS, const Shot &shot) { return sumS + secondsOf(shot); };
    if (std::abs(std::accumulate(shots.begin(), shots.end(), 0.0, addSeconds) - totalS) < fitSlackS)
        return true;
    const std::vector<double> lengthsS = shareOut(leeways, totalS);
    if (std::abs(sumOf(lengthsS) - totalS) > fitSlackS)
        return false;
    setLengths(shots, lengthsS);
    return true;
}

Shots fitted(Shots shots, const std::shared_ptr<const tour::Drives> &drives,
             const FitRequest &request)
{
    const tour::Tour natural(drives, camerasOf(shots));
    if (std::abs(natural.durationS() - request.totalS) < fitSlackS) {
        for (std::size_t i = 0; i < shots.size(); ++i)
            shots[i].seconds = natural.phases()[i].durationS;
        return shots;
    }

    std::vector<double> lengthsS = shareOut(leewaysIn(natural, shots, *drives), request.totalS);
    if (sumOf(lengthsS) > request.totalS + fitSlackS && shots.size() > 1)
        return fitted(withFewer(shots, lengthsS, request.totalS), drives, request);

    constexpr double shortestClosingS = 4;
    const double spareS = request.totalS - sumOf(lengthsS);
    if (spareS < shortestClosingS)
        *std::ranges::max_element(lengthsS) += spareS;

    Shots cut;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        Shots parts{shots[i]};
        const tour::PhaseSpan &span = natural.phases()[i];
        if (span.phase == tour::Phase::Drive && !shots[i].seconds && !shots[i].follows()
            && lengthsS[i] < span.durationS) {
            parts =
                finestParts(shots[i], {natural, i, *drives}, lengthsS[i], request.showsRouteEnds);
        } else {
            parts[0].seconds = span.durationS;
            setLengths(parts, {lengthsS[i]});
        }
        cut.insert(cut.end(), parts.begin(), parts.end());
    }
    if (spareS >= shortestClosingS)
        cut.push_back({{.seconds = spareS, .dissolves = true}});
    return cut;
}

} // namespace app
