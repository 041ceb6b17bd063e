#include "app/ride/ride_film.h"

#include <ranges>

namespace app {
namespace {

constexpr double samePlaceM = 40;
constexpr double photoS = 1.6;

/// The highest place, if it stands out.
std::optional<double> summitOf(const Ride &ride)
{
    constexpr double leastRiseM = 40;
    std::optional<double> summitM;
    double lowestM = osm::Box::infinity;
    double highestM = -lowestM;
    for (const tour::Logbook::Entry &entry : ride.logbook->entries()) {
        const std::optional<double> alongM = ride.route->keptM(entry.routeM);
        if (!alongM || !entry.elevationM)
            continue;
        lowestM = std::min(lowestM, *entry.elevationM);
        if (*entry.elevationM > highestM) {
            highestM = *entry.elevationM;
            summitM = alongM;
        }
    }
    // One that is just before the finish is the finish.
    if (highestM - lowestM < leastRiseM || summitM > 0.98 * ride.route->lengthM
        || summitM < 0.02 * ride.route->lengthM)
        return std::nullopt;
    return summitM;
}

/// The one that is farthest from those taken, so that a film with time for few has them spread out.
std::vector<tour::Beat>::iterator loneliest(std::vector<tour::Beat> &wanted,
                                            const std::vector<tour::Beat> &taken)
{
    constexpr std::size_t mostCompared = 32;
    return std::ranges::max_element(wanted, {}, [&](const tour::Beat &beat) {
        double apartM = osm::Box::infinity;
        for (const tour::Beat &other : taken | std::views::take(mostCompared))
            apartM = std::min(apartM, std::abs(other.atM - beat.atM));
        return apartM;
    });
}

void addBeat(std::vector<tour::Beat> &beats, const tour::Beat &beat, const tour::Route &route)
{
    const double apartM = beat.holdS > 0 ? samePlaceM : route.lengthM / 10;
    const auto same = std::ranges::find_if(beats, [&](const tour::Beat &other) {
        return std::abs(other.atM - beat.atM) < apartM
               && (beat.holdS == 0 || route.parts.size() == 1
                   || !route.isInGap((other.atM + beat.atM) / 2));
    });
    if (same != beats.end())
        same->holdS = std::max(same->holdS, beat.holdS);
    else if (!route.runAt(beat.atM).isOffGround || beat.holdS > 0)
        beats.push_back(beat);
}

} // namespace

tour::Agenda agendaOf(const std::shared_ptr<const Ride> &ride)
{
    constexpr double glanceS = 1.8;
    const tour::Route &route = *ride->route;
    std::vector<tour::Beat> beats;
    if (route.path.empty())
        return {};
    const auto addAll = [&](std::vector<tour::Beat> wanted) {
        while (!wanted.empty()) {
            const auto next = loneliest(wanted, beats);
            addBeat(beats, *next, route);
            wanted.erase(next);
        }
    };
    beats = {{0, glanceS}, {route.lengthM, glanceS}};
    if (const std::optional<double> summitM = summitOf(*ride))
        addBeat(beats, {*summitM, glanceS}, route);

    std::vector<tour::Beat> sights;
    for (const Photo &photo : ride->photos) {
        if (sights.empty() || photo.atM - sights.back().atM > samePlaceM)
            sights.push_back({photo.atM, 0});
        sights.back().holdS += photoS;
    }
    std::vector<tour::Beat> villages;
    for (const Sign &sign : ride->signs) {
        if (sign.passedAtM && sign.kind == Sign::Kind::Waypoint)
            sights.push_back({*sign.passedAtM, glanceS});
        else if (sign.passedAtM && sign.seenFromM > 10'000)
            villages.push_back({*sign.passedAtM, 0});
    }
    for (const double stopM : route.stopsM)
        sights.push_back({stopM, glanceS});
    for (std::size_t i = 1; i < route.parts.size(); ++i)
        sights.insert(sights.end(),
                      {{route.parts[i - 1].toM, glanceS}, {route.parts[i].fromM, glanceS}});
    addAll(sights);
    addAll(villages);

    const double meanMps = ride->totals.distanceM / ride->totals.movingS.value_or(0);
    if (!std::isfinite(meanMps) || meanMps <= 0)
        return {beats, {}};
    return {beats, [ride, meanMps](double alongM, double spanM) {
                return ride->at(alongM, std::min(spanM, 500.0)).speedMps.value_or(meanMps)
                       / meanMps;
            }};
}

Shots usualShotsOf(const Ride &ride, const tour::TourOptions &options)
{
    const tour::Route &route = *ride.route;
    std::vector<tour::Shot> cameras = usualShots(options.kind);
    if (cameras.back().kind == Shot::Kind::Drive && route.parts.size() > 1) {
        cameras.pop_back();
        for (const tour::Route::Part &part : route.parts)
            cameras.push_back(
                {.kind = Shot::Kind::Drive,
                 .dissolves = part.fromM > 0,
                 .drive = {.fromM = std::ceil(part.fromM), .toM = std::floor(part.toM)}});
    }
    Shots shots;
    for (const tour::Shot &camera : cameras)
        shots.push_back({camera});
    if (options.camera != tour::TourOptions::Camera::Follow
        || options.kind != tour::TourOptions::Kind::Full || route.path.empty())
        return shots;

    const QString title = ride.title().left(limits::captionLetters);
    shots[0] = {{.seconds = 4, .around = tour::WholeRoute()}, title};
    shots[1].seconds = 4;
    shots.push_back({{Shot::Kind::Flight, 4}});
    shots.push_back(
        {{.kind = Shot::Kind::Card, .seconds = 5, .around = tour::WholeRoute()}, title});
    return shots;
}

std::vector<Slide> slidesOf(const std::vector<Photo> &photos, const tour::Tour &tour)
{
    constexpr double shortestS = 1.2;
    constexpr double longestS = 3;
    constexpr double leadS = 1.3;
    std::vector<Slide> slides;
    for (std::size_t shot = 0; shot < tour.shots().size() && !photos.empty(); ++shot) {
        const tour::Pass *pass = tour.passOf(shot);
        const tour::Stretch stretch = pass ? pass->stretch() : tour::Stretch{1, 0};
        for (std::size_t photo = 0; photo < photos.size(); ++photo) {
            const double atM = photos[photo].atM;
            if (!stretch.contains(atM))
                continue;
            Slide *before =
                !slides.empty() && slides.back().shot == shot ? &slides.back() : nullptr;
            const double passedS = pass->roughTimeS(atM);
            const double wantedS =
                std::min({passedS - leadS, pass->roughTimeS(atM - samePlaceM / 5),
                          pass->durationS() - shortestS});
            const double fromS = std::max(wantedS, before ? before->fromS + shortestS : 0);
            if (fromS > std::min(std::max(passedS + leadS, pass->roughTimeS(atM + samePlaceM)),
                                 pass->durationS() - shortestS))
                continue;
            if (before)
                before->toS = std::min(before->toS, fromS);
            slides.push_back({photo, shot, fromS, std::min(fromS + longestS, pass->durationS())});
        }
    }
    return slides;
}

} // namespace app
