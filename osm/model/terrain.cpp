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

double Terrain::roughHeightAt(Vec2 point) const
{
    return m_elevation ? m_elevation->roughHeightAt(point) : 0;
}

} // namespace osm
