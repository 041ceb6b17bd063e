#include "app/world/framing.h"

namespace app {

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

QDateTime solarTimeAt(const World &world, const PictureSettings &picture, double timeS)
{
    const auto solar = [&](const TownTime &time) {
        return time.utcOffsetS
                   ? scene::solarTimeOf(time.reading.addSecs(-*time.utcOffsetS), world.center.lon)
                   : time.reading;
    };
    QDateTime start =
        picture.time.isNull() ? scene::flatteringTime(world.center.lat) : solar(picture.time);
    if (picture.timeEnd.isNull())
        return start;
    return start.addMSecs(
        std::llround(double(start.msecsTo(solar(picture.timeEnd))) * (timeS / world.durationS())));
}

scene::Sun sunAt(const World &world, const PictureSettings &picture, double timeS)
{
    return scene::sunAt(world.center.lat, solarTimeAt(world, picture, timeS));
}

double busynessOf(const World &world, const PictureSettings &picture)
{
    return tour::busynessAt(picture.life,
                            solarTimeAt(world, picture, world.durationS() / 2).time().hour());
}

} // namespace app
