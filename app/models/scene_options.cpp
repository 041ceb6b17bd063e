#include "app/models/scene_options.h"

#include "scene/light/sun.h"

#include <QLocale>

namespace app {

SceneOptions::SceneOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SceneOptions::changed);
}

double SceneOptions::sunHour() const
{
    return solarTime().time().msecsSinceStartOfDay() / 3.6e6;
}

QString SceneOptions::sunText() const
{
    return QLocale().toString(solarTime().time(), tr("HH:mm", "a time of day"));
}

void SceneOptions::setSunHour(double hour)
{
    const int minutes = std::clamp(qRound(hour * 60), 0, 24 * 60 - 1);
    QDateTime time = solarTime();
    time.setTime({minutes / 60, minutes % 60});
    m_document.edit([&](Settings &settings) {
        settings.picture.time = time;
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

QDateTime SceneOptions::solarTime() const
{
    const osm::LatLon center = m_document.settings().world.center.value_or(osm::LatLon());
    return picture().time.isNull() ? scene::flatteringTime(center.lat) : picture().time;
}

} // namespace app
