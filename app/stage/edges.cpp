#include "app/stage/edges.h"

namespace app {

namespace {

QVector3D discOf(osm::Vec2 center, double radiusM)
{
    return {float(center.x), float(-center.y), float(radiusM)};
}

} // namespace

void Edges::setWorld(const World &world, const PictureSettings &picture, double ringM)
{
    const osm::Crop &crop = world.town->crop;
    m_cutOut = discOf(crop.center, picture.showsSurroundings ? 0 : crop.radiusM);
    m_ring = discOf(crop.center, ringM);

    osm::Box data = world.atlas->dataBounds();
    m_hasEndlessTiles =
        world.isBare() || (!picture.tiles.url.isEmpty() && picture.tiles.url != "none");
    if (m_hasEndlessTiles)
        data = data.grown(1e7);
    else if (!world.settings.followsTrack())
        data.add(crop.center);
    m_dataBounds = QVector4D(float(data.center().x), float(-data.center().y),
                             float(data.size().x / 2), float(data.size().y / 2));
    m_hasHills = !world.atlas->terrain().isFlat();
    // Hills and rides are worth seeing without a map.
    m_unmappedHaze = m_hasHills || world.track ? 0.2 : 0.85;
    emit changed();
}

void Edges::setEye(osm::Vec2 eye)
{
    const osm::Vec2 origin = osm::CellId::at(eye, osm::horizonSizeM).square().center();
    if (std::exchange(m_sceneOrigin, origin) != origin)
        emit originChanged();
}

QVector3D Edges::sceneOriginVector() const
{
    return {float(m_sceneOrigin.x), 0, float(-m_sceneOrigin.y)};
}

} // namespace app
