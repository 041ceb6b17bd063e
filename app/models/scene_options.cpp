#include "app/models/scene_options.h"

#include "app/world/option_values.h"
#include "scene/light/sun.h"

#include <QLocale>
#include <QTimeZone>

namespace app {

SceneOptions::SceneOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SceneOptions::changed);
}

double SceneOptions::sunHour() const
{
    return time().reading.time().msecsSinceStartOfDay() / 3.6e6;
}

QString SceneOptions::sunText() const
{
    const QString text = QLocale().toString(time().reading.time(), tr("HH:mm", "a time of day"));
    return time().utcOffsetS ? text + " UTC" + toText(time()).right(6) : text;
}

QString SceneOptions::dayText() const
{
    return QLocale().toString(time().reading.date(), tr("MMMM d", "a day of the year"));
}

void SceneOptions::setSunHour(double hour)
{
    const int minutes = std::clamp(qRound(hour * 60), 0, 24 * 60 - 1);
    setTime(time().reading.date(), {minutes / 60, minutes % 60});
}

void SceneOptions::setDay(int day)
{
    const QDateTime reading = time().reading;
    setTime(reading.date().addDays(std::clamp(day, 1, 365) - reading.date().dayOfYear()),
            reading.time());
}

void SceneOptions::setWeather(int weather)
{
    m_document.edit(
        [=](Settings &settings) { settings.picture.weather = scene::Weather(weather); });
}

void SceneOptions::setTime(QDate date, QTime ofDay)
{
    const TownTime chosen{QDateTime(date, ofDay, QTimeZone::UTC), time().utcOffsetS};
    m_document.edit([&](Settings &settings) {
        settings.picture.time = chosen;
        settings.picture.timeEnd = {};
    });
}

void SceneOptions::setRoofAccent(double strength)
{
    m_document.edit([=](Settings &settings) { settings.picture.roofAccent = strength; });
}

void SceneOptions::setLife(double life)
{
    m_document.edit([=](Settings &settings) { settings.picture.life = life; });
}

void SceneOptions::setGround(int ground)
{
    m_document.edit([=](Settings &settings) { settings.picture.ground = GroundStyle(ground); });
}

void SceneOptions::setQuality(int quality)
{
    m_document.edit([=](Settings &settings) { settings.picture.quality = Quality(quality); });
}

void SceneOptions::setShowsLabels(bool isShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.showsLabels = isShown; });
}

void SceneOptions::setShowsRoute(bool isShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.showsRoute = isShown; });
}

TownTime SceneOptions::time() const
{
    const osm::LatLon center = m_document.settings().world.center.value_or(osm::LatLon());
    return picture().time.isNull() ? TownTime{scene::flatteringTime(center.lat), {}}
                                   : picture().time;
}

} // namespace app
