#pragma once

#include "osm/generate/buildings/add_buildings.h"
#include "tests/support/towns.h"

#include <QStringList>

namespace testing {

/// Rises 1 m in 4 toward the north.
struct Hillside : osm::Elevation {
    double heightAt(osm::Vec2 point) const override { return 100 + point.y / 4; }
};

/// A made-up piece of town on which only the buildings are raised.
struct Plot {
    osm::Clip clip;
    osm::Cell town;

    double latitudeDeg;

    explicit Plot(double latitude = 52) : latitudeDeg(latitude)
    {
        town.square = osm::Box::around({}, 250);
    }

    /// From text such as "building=yes height=9".
    static osm::Tags tagsOf(const QString &text)
    {
        osm::Tags tags;
        for (const QString &pair : text.split(' '))
            tags.pairs.emplace_back(pair.section('=', 0, 0).toStdString(),
                                    pair.section('=', 1).toStdString());
        return tags;
    }

    /// Ways are numbered from 1.
    Plot &add(const osm::Polygon &polygon, const QString &tags)
    {
        clip.areas.push_back(
            {{osm::OsmId::Type::Way, std::ssize(clip.areas) + 1}, tagsOf(tags), {polygon}});
        return *this;
    }

    Plot &add(osm::Vec2 corner, osm::Vec2 size, const QString &tags)
    {
        return add(osm::rectangle({corner, corner + size}), tags);
    }

    Plot &addPoint(osm::Vec2 position, const QString &tags)
    {
        clip.points.push_back(
            {{osm::OsmId::Type::Node, std::ssize(clip.points) + 1}, tagsOf(tags), position});
        return *this;
    }

    Plot &addRoad(osm::Vec2 from, osm::Vec2 to, bool isPassage = false)
    {
        town.roads.push_back(
            {.points = {atHeight(from, 0), atHeight(to, 0)}, .widthM = 4, .isPassage = isPassage});
        return *this;
    }

    osm::Cell raised() const
    {
        osm::Cell built = town;
        osm::addBuildings(clip, styleOf(clip, latitudeDeg), built);
        trim(built);
        return built;
    }

    osm::Building firstBuilding() const { return raised().buildings.at(0); }
    osm::Volume firstVolume() const { return firstBuilding().volumes.at(0); }
};

} // namespace testing
