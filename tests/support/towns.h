#pragma once

#include "osm/elevation/tiled_elevation.h"
#include "osm/model/town.h"
#include "osm/rules/local_style.h"
#include "osm/store/store.h"

namespace testing {

struct ClipRequest {
    QString path;
    std::optional<osm::LatLon> center;
    double radiusM = 750;      ///< of the crop that decides the default center
    double coverRadiusM = 750; ///< how much is kept
    std::size_t maxObjects = osm::ReadRequest().maxObjects;
};

/// What a store holds around a center, moved so that the center is the origin.
struct CenteredClip : osm::Clip {
    osm::Projection projection;
    osm::Box dataBounds;
    std::vector<osm::Settlement> settlements;
};

CenteredClip readClip(const ClipRequest &request, const osm::Job &job = {});

/// One cell that reaches `radiusM` each way from the origin.
osm::Cell buildCell(const osm::Clip &clip, double radiusM,
                    std::shared_ptr<const osm::Elevation> elevation = {}, double latitudeDeg = 0);
/// The same, cut to a disc.
osm::Cell buildCrop(const CenteredClip &clip, double radiusM,
                    std::shared_ptr<const osm::Elevation> elevation = {});

osm::buildings::LocalStyle styleOf(const osm::Clip &clip, double latitudeDeg);

std::shared_ptr<const osm::Town> openTown(const std::shared_ptr<const osm::Store> &store,
                                          std::optional<osm::LatLon> center, double radiusM = 750,
                                          std::shared_ptr<const osm::Elevation> elevation = {});
std::shared_ptr<const osm::Town> openTown(const QString &path,
                                          std::optional<osm::LatLon> center = {},
                                          double radiusM = 750, const QString &terrain = {});

/// The buildings, decks, trees and waters of these cells, or of the crop's, in one.
osm::Cell gathered(const osm::Atlas &atlas, const std::vector<osm::CellId> &ids);

osm::Cell gathered(const osm::Town &town);

struct LoadedElevation {
    std::shared_ptr<const osm::TiledElevation> elevation;
    QString credit;
    QStringList warnings;
    QStringList files;
};

/// For a crop around the projection's center.
LoadedElevation loadElevation(const osm::TerrainRequest &request, const osm::Projection &projection,
                              double radiusM, const osm::Job &job = {});

} // namespace testing
