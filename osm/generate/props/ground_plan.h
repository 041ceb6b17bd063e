#pragma once

#include "osm/model/cell.h"

#include <QImage>

namespace osm {

/// The ground of a cell and a margin as a picture, for very many questions about single points. It
/// is true to half a meter, and lies on the same grid for every cell.
class GroundPlan {
public:
    static constexpr double stepM = 0.5;

    struct Spot {
        Cover cover = Cover::Ground;
        Layer layer = Layer::Bare;
        bool isBuilt = false;
        bool isLand = false; ///< not water, a hole, or beyond the margin

        bool isOpen() const { return isLand && !isBuilt; }
        /// Nothing is mapped there but, at most, a zone of houses.
        bool isBlank() const
        {
            return isOpen() && (cover == Cover::Ground || cover == Cover::Built);
        }
        bool isCarriageway() const { return layer >= Layer::SettsStreet; }
    };

    GroundPlan(const Cell &cell, const std::vector<const Polygon *> &houses);

    Spot at(Vec2 point) const;
    /// Its number among size() pixels; -1 beyond the margin.
    std::ptrdiff_t pixelOf(Vec2 point) const;
    std::size_t size() const
    {
        return std::size_t(m_image.width()) * std::size_t(m_image.height());
    }

private:
    Vec2 m_origin;
    QImage m_image;
};

} // namespace osm
