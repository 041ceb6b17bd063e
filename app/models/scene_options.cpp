#include "app/models/scene_options.h"

#include <QLocale>

namespace app {

SceneOptions::SceneOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SceneOptions::changed);
}

void SceneOptions::setGuesses(int guesses)
{
    m_document.edit(
        [=](Settings &settings) { settings.picture.guesses = scene::Guesses(guesses); });
}

void SceneOptions::setWeather(int weather)
{
    m_document.edit(
        [=](Settings &settings) { settings.picture.weather = scene::Weather(weather); });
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
