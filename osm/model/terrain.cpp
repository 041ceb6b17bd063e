#include "osm/model/terrain.h"

#include "osm/model/heightfield.h"

namespace osm {

Terrain Terrain::graded(std::shared_ptr<const Heightfield> field) const
{
    Terrain terrain = *this;
    terrain.m_field = std::move(field);
    return terrain;
}

double Terrain::heightAt(Vec2 point) const
{
    if (m_field && m_field->covers(point))
        return m_field->heightAt(point);
    return m_elevation ? m_elevation->heightAt(point) : 0;
}

double Terrain::lowestM() const
{
    const double rawM = m_elevation ? m_elevation->lowestM() : 0;
    return m_field ? std::min(rawM, m_field->lowestM()) : rawM;
}

double Terrain::highestM() const
{
    const double rawM = m_elevation ? m_elevation->highestM() : 0;
    return m_field ? std::max(rawM, m_field->highestM()) : rawM;
}

} // namespace osm
