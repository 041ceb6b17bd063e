#pragma once

#include "osm/generate/buildings/draft.h"

namespace osm::buildings {

/// Which volumes stand against or within each other. The drafts must stay where they are.
class Contacts {
public:
    explicit Contacts(std::vector<Draft> &drafts);

    /// Widens one of two overlapping volumes by a few centimeters, so that no walls coincide.
    void separateOverlaps();

    /// Gives each volume its walls, and marks the shared ones.
    void raiseWalls();

    /// Needs final heights. Hides the walls that cannot be seen, and blanks firewalls.
    void coverWalls();

private:
    struct Solid {
        Volume *volume = nullptr;
        VolumePlan *plan = nullptr;
        const Draft *draft = nullptr;
        Box bounds;
        double areaM2 = 0;
        std::vector<const Solid *> near;

        bool holds(Vec2 point) const;
        bool overlaps(const Solid &other) const;
        bool isShared(const Wall &wall) const;
        void cover(Wall &wall) const;
    };

    std::vector<Solid> m_solids;
};

} // namespace osm::buildings
