#include "app/models/scene_options.h"

#include "app/document/time_texts.h"

#include <QLocale>

namespace app {

SceneOptions::SceneOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SceneOptions::changed);
}

double SceneOptions::sunHour() const
{
    return time().hour();
}

QString SceneOptions::sunText() const
{
    return timeOfDayText(time());
}

QString SceneOptions::dayText() const
{
    return QLocale().toString(time().reading.date(), tr("MMMM d", "a day of the year"));
}

void SceneOptions::setSunHour(double hour)
{
    setTime(time().atHour(hour));
}

void SceneOptions::setDay(int day)
{
    setTime({time().reading.addDays(std::clamp(day, 1, 365) - this->day()), time().utcOffsetS});
}

void SceneOptions::setWeather(int weather)
{
    m_document.edit(
        [=](Settings &settings) { settings.picture.weather = scene::Weather(weather); });
}

void SceneOptions::setTime(const TownTime &chosen)
{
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

} // namespace app
