#pragma once

#include "osm/model/clip.h"
#include "tests/support/osm_document.h"
#include "tour/route/plan_route.h"
#include "tour/timeline/tour.h"

namespace testing {

/// A town that is ready for routes and tours.
class Stage {
public:
    struct Source {
        QString path;
        std::optional<osm::LatLon> center;
        double radiusM = 750;
        QString terrain;
    };

    explicit Stage(const Source &source);
    explicit Stage(const OsmDocument &document, double radiusM = 750,
                   std::shared_ptr<const osm::Elevation> elevation = {});

    static const Stage &embedded();

    osm::Clip clip() const;
    std::vector<osm::Road> roads() const
    {
        return town().atlas->network({town().crop.bounds()}).roads;
    }
    std::vector<osm::Vec3> seated(const tour::Route &route) const;
    const osm::Town &town() const { return m_obstacles->town(); }
    const tour::Obstacles &obstacles() const { return *m_obstacles; }

    tour::RouteRequest request(tour::RouteRequest::Kind kind, const osm::Polyline &points = {},
                               osm::Travel travel = osm::Travel::Car) const;
    tour::Route plan(const tour::RouteRequest &request = {}) const;
    tour::Route via(const osm::Polyline &points, osm::Travel travel = osm::Travel::Car) const;

    /// The message that a request is refused with; empty if it is not.
    QString refusal(const tour::RouteRequest &request) const;

    tour::Tour tour(const tour::Route &route, const tour::TourOptions &options = {}) const;

private:
    std::shared_ptr<const tour::Obstacles> m_obstacles;
};

/// The numbers of a route's ways.
QList<qint64> waysOf(const tour::Route &route);

double distanceToLineM(osm::Vec2 point, const osm::Polyline &line);

} // namespace testing
