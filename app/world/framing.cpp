#include "app/world/framing.h"
#include <QTimeZone>

namespace app {
namespace {

QDateTime timeBetween(const QDateTime &from, const QDateTime &to, double share)
{
    return from.addMSecs(std::llround(double(from.msecsTo(to)) * share));
}

/// In steps that no eye sees, since each change of the sun bakes the light again.
std::optional<QDateTime> recordedTime(const World &world, const tour::Moment &moment)
{
    constexpr double stepS = 30;
    if (!world.settings.isRideFilm() || !world.track || !world.track->hasClock)
        return std::nullopt;
    const std::optional<double> timeS = world.logbook->steadyTimeS(
        world.route->wholeM(moment.progressM), moment.speedMps * world.stretch());
    if (!timeS)
        return std::nullopt;
    return scene::solarTimeOf(
        QDateTime::fromSecsSinceEpoch(qint64(std::round(*timeS / stepS) * stepS), QTimeZone::UTC),
        world.center.lon);
}

QDateTime sweptTime(const World &world, const PictureSettings &picture, const tour::Moment &moment)
{
    const bool isUnset = picture.time.isNull() && picture.timeEnd.isNull();
    if (const auto recorded = isUnset ? recordedTime(world, moment) : std::nullopt)
        return *recorded;
    const double timeS = moment.timeS;
    QDateTime start = solarTimeOf(picture.time, world.center);
    if (picture.timeEnd.isNull())
        return start;
    return timeBetween(start, solarTimeOf(picture.timeEnd, world.center),
                       timeS / world.durationS());
}

} // namespace

QSize draftSizeOf(QSize size)
{
    constexpr int draftPx = 640;
    const QSize small = size.scaled(draftPx, draftPx, Qt::KeepAspectRatio).boundedTo(size);
    return QSize(small.width() & ~1, small.height() & ~1).expandedTo({2, 2});
}

scene::View viewOf(const tour::Pose &pose, double fovDeg, QSize sizePx)
{
    const double tallness = std::max(1.0, double(sizePx.height()) / sizePx.width());
    const double verticalFovDeg =
        2 * osm::degrees(std::atan(std::tan(osm::radians(fovDeg / 2)) * tallness));
    return {pose.eye(), pose.target, verticalFovDeg, sizePx};
}

PictureSettings pictureAt(const World &world, PictureSettings picture, const tour::Moment &moment)
{
    const auto solarTimeIn = [&](std::size_t index) {
        const TownTime &own = world.shots[index].time;
        return own.isNull() ? sweptTime(world, picture, moment) : solarTimeOf(own, world.center);
    };
    const auto takeLookOf = [&](const Shot &shot) {
        picture.weather = shot.weather.value_or(picture.weather);
        picture.showsLabels = shot.showsLabels.value_or(picture.showsLabels);
        picture.showsRoute = shot.showsRoute.value_or(picture.showsRoute);
    };

    const std::size_t index = std::min(moment.shot, world.shots.size() - 1);
    const Shot &shot = world.shots[index];
    QDateTime time = solarTimeIn(index);
    if (shot.kind == Shot::Kind::Flight) {
        takeLookOf(world.shots[index - 1]);
        const tour::PhaseSpan span = world.phases()[index];
        const QDateTime from = solarTimeIn(index - 1);
        const QDateTime to = solarTimeIn(index + 1);
        if (shot.time.isNull())
            time = timeBetween(from, from.daysTo(to) == 0 ? to : from,
                               osm::smoothstep(span.startS, span.endS(), moment.timeS));
    }
    takeLookOf(shot);
    picture.time = {time, {}};
    picture.timeEnd = {};
    picture.fovDeg = moment.lens.fovDeg(picture.fovDeg);
    return picture;
}

scene::Sun sunAt(const World &world, const PictureSettings &picture, const tour::Moment &moment)
{
    return scene::sunAt(world.center, pictureAt(world, picture, moment).time.reading);
}

double busynessOf(const World &world, const PictureSettings &picture)
{
    return tour::busynessAt(picture.life, sweptTime(world, picture,
                                                    {.timeS = world.durationS() / 2,
                                                     .progressM = world.route->lengthM / 2})
                                              .time()
                                              .hour());
}

} // namespace app
