#pragma once

#include "tests/support/towns.h"

#include <QStringList>
#include <functional>
#include <map>

namespace testing {

/// From text such as "highway=primary lanes=4".
inline osm::Tags tagsOf(const QString &text)
{
    osm::Tags tags;
    for (const QString &pair : text.split(' ', Qt::SkipEmptyParts))
        tags.pairs.emplace_back(pair.section('=', 0, 0).toStdString(),
                                pair.section('=', 1).toStdString());
    return tags;
}

using Relief = std::function<double(osm::Vec2)>;

/// A made-up clip in exact meters, on land whose height is known in closed form.
class Sketch {
public:
    /// Ways are numbered from 1, and those that share a point share its node.
    void line(const osm::Polyline &points, const QString &tags)
    {
        osm::LineFeature &line = m_clip.lines.emplace_back(nextWay(), tagsOf(tags), points);
        for (const osm::Vec2 point : points)
            line.nodeIds.push_back(nodeAt(point));
    }

    void area(const osm::Box &box, const QString &tags)
    {
        m_clip.areas.push_back({nextWay(), tagsOf(tags), {osm::rectangle(box)}});
    }

    void point(osm::Vec2 at, const QString &tags)
    {
        m_clip.points.push_back({{osm::OsmId::Type::Node, nodeAt(at)}, tagsOf(tags), at});
    }

    osm::Cell build(double radiusM = 200, const Relief &relief = {}) const
    {
        return buildCell(m_clip, radiusM, relief ? std::make_shared<Formula>(relief) : nullptr);
    }

private:
    class Formula : public osm::Elevation {
    public:
        explicit Formula(Relief relief) : m_relief(std::move(relief)) {}
        double heightAt(osm::Vec2 point) const override { return m_relief(point); }

    private:
        Relief m_relief;
    };

    osm::OsmId nextWay() { return {osm::OsmId::Type::Way, ++m_ways}; }

    std::int64_t nodeAt(osm::Vec2 point)
    {
        return m_nodes.try_emplace({point.x, point.y}, m_nodes.size() + 1).first->second;
    }

    osm::Clip m_clip;
    std::int64_t m_ways = 0;
    std::map<std::pair<double, double>, std::int64_t> m_nodes;
};

inline std::vector<osm::Prop> propsOf(const osm::Cell &town, std::string_view kind)
{
    std::vector<osm::Prop> props;
    std::ranges::copy_if(town.props, std::back_inserter(props),
                         [&](const osm::Prop &prop) { return prop.kind->name == kind; });
    return props;
}

/// The palette name of what is seen from above at a point.
inline QString colorAt(const osm::Cell &town, osm::Vec2 point)
{
    QString name = "nothing";
    int top = -1;
    const auto offer = [&](osm::Cover cover, osm::Layer layer) {
        if (int(layer) == top && name != colorName(cover))
            name = "flicker";
        else if (int(layer) > top)
            name = colorName(cover);
        top = std::max(top, int(layer));
    };
    for (const osm::Water &water : town.waters) {
        if (contains(water.outline, point))
            name = "water";
    }
    for (const osm::LandArea &land : town.land) {
        if (contains(land.outline, point))
            offer(land.cover, land.layer);
    }
    for (const osm::Facet &facet : town.facets) {
        osm::Ring ring;
        for (const osm::Vec3 &corner : facet.corners)
            ring.push_back(corner.xy());
        if (contains(ring, point))
            offer(facet.cover, facet.layer);
    }
    return name;
}

/// Of a way's centerline, where it is nearest to a point.
inline double roadHeightM(const osm::Cell &town, std::int64_t way, osm::Vec2 point)
{
    double nearestM = osm::Box::infinity;
    double heightM = std::nan("");
    for (const osm::Road &road : town.roads) {
        for (std::size_t i = 1; road.id.number == way && i < road.points.size(); ++i) {
            const osm::Vec3 &from = road.points[i - 1];
            const osm::Vec3 &to = road.points[i];
            const osm::Vec3 on = mix(from, to, nearestFraction(point, from.xy(), to.xy()));
            if (distance(on.xy(), point) < nearestM) {
                nearestM = distance(on.xy(), point);
                heightM = on.z;
            }
        }
    }
    return heightM;
}

inline double steepestGradient(const osm::Cell &town)
{
    double steepest = 0;
    for (const osm::Road &road : town.roads) {
        for (std::size_t i = 1; i < road.points.size(); ++i) {
            const osm::Vec3 step = road.points[i] - road.points[i - 1];
            steepest = std::max(steepest, std::abs(step.z) / length(step.xy()));
        }
    }
    return steepest;
}

} // namespace testing
