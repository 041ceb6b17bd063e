#include "app/models/camera_options.h"

namespace app {

CameraOptions::CameraOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &CameraOptions::changed);
    connect(&document, &Document::worldChanged, this, &CameraOptions::changed);
}

double CameraOptions::speedKmh() const
{
    const auto &world = m_document.world();
    return tour().speedKmh.value_or(
        std::round(3.6 * tour::usualSpeedMps(world ? world->route->travel : osm::Travel::Car)));
}

QString CameraOptions::stretchText() const
{
    const std::optional<double> durationS = m_document.settings().world.durationS;
    return durationS ? tr("Stretched to %L1 s. Reset").arg(*durationS) : QString();
}

void CameraOptions::unstretch()
{
    m_document.edit([](Settings &settings) { settings.world.durationS.reset(); });
}

void CameraOptions::setTourKind(int kind)
{
    m_document.edit([=](Settings &settings) {
        settings.world.tour.kind = tour::TourOptions::Kind(kind);
        settings.world.shots.clear();
    });
}

void CameraOptions::setSeat(int seat)
{
    m_document.edit(
        [=](Settings &settings) { settings.world.tour.camera = tour::TourOptions::Camera(seat); });
}

void CameraOptions::setVehicle(int vehicle)
{
    m_document.edit([=](Settings &settings) { settings.picture.vehicle = Vehicle(vehicle); });
}

void CameraOptions::setChaseM(double chaseM)
{
    m_document.edit([=](Settings &settings) { settings.world.tour.chaseM = chaseM; });
}

void CameraOptions::setSpeedKmh(double speedKmh)
{
    m_document.edit([=](Settings &settings) { settings.world.tour.speedKmh = speedKmh; });
}

void CameraOptions::setSpeedAuto(bool isAuto)
{
    const auto speed = isAuto ? std::nullopt : std::optional(speedKmh());
    m_document.edit([=](Settings &settings) { settings.world.tour.speedKmh = speed; });
}

void CameraOptions::setFovDeg(double fovDeg)
{
    m_document.edit([=](Settings &settings) { settings.picture.fovDeg = fovDeg; });
}

void CameraOptions::setHasDepthOfField(bool isOn)
{
    m_document.edit([=](Settings &settings) { settings.picture.hasDepthOfField = isOn; });
}

} // namespace app
