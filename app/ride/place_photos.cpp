#include "app/ride/place_photos.h"

#include "app/ride/passes.h"
#include "tour/track/steps.h"
#include <QCoreApplication>
#include <QFileInfo>
#include <QTimeZone>

namespace app {
namespace {

/// A picture from just before the start or after the finish belongs there.
std::optional<double> routeMNear(const tour::Logbook &logbook, double timeS)
{
    constexpr double slackS = 300;
    if (const auto routeM = logbook.routeMAtTime(timeS))
        return routeM;
    for (const tour::Stretch file : logbook.files()) {
        for (const double endM : {file.fromM, file.toM}) {
            if (std::abs(logbook.at(endM).timeS.value_or(osm::Box::infinity) - timeS) < slackS)
                return endM;
        }
    }
    return std::nullopt;
}

/// As the pictures that have a position tell. Else the zone that puts most of them within the ride,
/// and of those the nearest to what clocks at that longitude usually show.
int likelyZoneS(const PhotoFolder &folder, const std::vector<double> &offsetsS,
                const tour::Logbook &logbook, double longitudeDeg)
{
    constexpr int hourS = 3600;
    constexpr int halfHourS = 1800;
    const double toldS = tour::quantileOf(offsetsS, 0.5);
    const double usualS =
        !offsetsS.empty() && std::abs(toldS) < 14 * hourS ? toldS : (longitudeDeg / 15 + 1) * hourS;
    const auto rank = [&](int zoneS) {
        const auto isOutside = [&](const PhotoFile &file) {
            return !file.place && !file.utcOffsetS && file.clockS
                   && !routeMNear(logbook, *file.clockS - zoneS);
        };
        return std::pair(std::ranges::count_if(folder.photos, isOutside), std::abs(zoneS - usualS));
    };
    std::vector<int> zonesS{0, int(std::lround(usualS / halfHourS)) * halfHourS};
    if (offsetsS.empty()) {
        // A camera is often left on winter time, or on that of a neighboring country.
        zonesS.pop_back();
        for (int hours = -2; hours <= 2; ++hours)
            zonesS.push_back(std::clamp(int(std::lround(usualS / hourS)) + hours, -12, 14) * hourS);
    }
    return std::ranges::min(zonesS, {}, rank);
}

} // namespace

PlacedPhotos placePhotos(const PhotoFolder &folder, double shiftS, const tour::Logbook &logbook,
                         const tour::Route &route, const osm::Projection &projection)
{
    constexpr double farthestM = 500;
    std::vector<std::vector<double>> passesOfPhoto;
    passesOfPhoto.reserve(folder.photos.size());
    std::vector<double> offsetsS;
    for (const PhotoFile &file : folder.photos) {
        const std::vector<double> &passesM = passesOfPhoto.emplace_back(
            file.place ? passesNear(route, projection.toLocal(*file.place), farthestM)
                       : std::vector<double>());
        if (const auto timeS = file.clockS && passesM.size() == 1
                                   ? logbook.at(passesM.front()).timeS
                                   : std::nullopt)
            offsetsS.push_back(file.clockS.value_or(0) - *timeS);
    }
    const int zoneS = likelyZoneS(folder, offsetsS, logbook, projection.center().lon);

    PlacedPhotos placed;
    QStringList far;
    QStringList untimely;
    QStringList unmarked;
    bool usedZone = false;
    for (std::size_t i = 0; i < folder.photos.size(); ++i) {
        const PhotoFile &file = folder.photos[i];
        const QString name = QFileInfo(file.path).fileName();
        std::optional<double> timedM;
        if (file.clockS)
            timedM = routeMNear(logbook, *file.clockS - file.utcOffsetS.value_or(zoneS) + shiftS);
        if (file.place) {
            const std::vector<double> &passesM = passesOfPhoto[i];
            const auto offTime = [dueM = timedM.value_or(0)](double atM) {
                return std::abs(atM - dueM);
            };
            if (passesM.empty())
                far += name;
            else
                placed.photos.push_back({file.path, std::ranges::min(passesM, {}, offTime),
                                         projection.toLocal(*file.place)});
        } else if (timedM) {
            placed.photos.push_back({file.path, *timedM, {}});
            usedZone |= !file.utcOffsetS;
        } else {
            (file.clockS && logbook.totals().timeS ? untimely : unmarked) += name;
        }
    }
    std::ranges::stable_sort(placed.photos, {}, &Photo::atM);

    const auto name = [&](const QStringList &names, const QString &why) {
        if (!names.isEmpty())
            placed.warnings += why.arg(names.join(", "));
    };
    name(folder.unreadable,
         QCoreApplication::translate("app", "Photos that cannot be read are left out: %1."));
    name(far,
         QCoreApplication::translate("app", "Photos taken far from the route are left out: %1."));
    name(untimely, QCoreApplication::translate(
                       "app", "Photos not taken during the ride are left out: %1. If the camera's "
                              "clock was off, shift it (--photo-shift)."));
    name(unmarked,
         QCoreApplication::translate(
             "app",
             "Photos with no position, and no time to match with the ride's, are left out: %1."));
    if (usedZone)
        name({QString::fromUtf8(QTimeZone(zoneS).id())},
             QCoreApplication::translate(
                 "app", "The camera's clock names no time zone, and is taken to show %1. If photos "
                        "come too early or too late, shift it (--photo-shift)."));
    if (folder.photos.empty() && folder.unreadable.isEmpty())
        placed.warnings +=
            QCoreApplication::translate("app", "The folder of photos has no pictures in it.");
    return placed;
}

} // namespace app
