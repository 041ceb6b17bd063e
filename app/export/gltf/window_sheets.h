#pragma once

#include "scene/meshers/openings.h"
#include <QImage>
#include <map>

namespace app {

/// Pictures of the windows and doors of each facade variant, drawn as they are asked for. Each
/// opening becomes a rectangle just before its wall, so that the wall's color does not tint it.
class WindowSheets {
public:
    /// Adds a run's rectangles to the mesh of the sheet that each is on.
    void addOpenings(const scene::WallRun &run, const osm::Volume &volume, osm::Vec2 origin,
                     std::map<int, scene::Mesh> &bySheet);

    const std::vector<QImage> &sheets() const { return m_sheets; }

private:
    int slotOf(const scene::Facade &usual, scene::Opening::Kind kind);

    std::map<std::pair<const osm::FacadeVariant *, scene::Opening::Kind>, int> m_slots;
    std::vector<QImage> m_sheets;
};

} // namespace app
