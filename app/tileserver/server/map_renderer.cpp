#include "app/tileserver/server/map_renderer.h"

#include "app/tileserver/server/canopy.h"
#include "app/tileserver/server/style_sheet.h"
#include "osm/base/error.h"
#include "osm/geometry/box_index.h"

#include <QCoreApplication>
#include <QImage>
#include <mapnik/agg_renderer.hpp>
#include <mapnik/datasource.hpp>
#include <mapnik/feature.hpp>
#include <mapnik/font_engine_freetype.hpp>
#include <mapnik/image.hpp>
#include <mapnik/image_util.hpp>
#include <mapnik/image_view.hpp>
#include <mapnik/layer.hpp>
#include <mapnik/load_map.hpp>
#include <mapnik/map.hpp>
#include <mapnik/request.hpp>

namespace app {
namespace {

namespace geometry = mapnik::geometry;

constexpr int tileSidePx = 256;
constexpr double worldM = 2 * std::numbers::pi * 6378137;

/// Web Mercator meters, from tile coordinates at zoom 0.
geometry::point<double> mercatorOf(osm::Vec2 grid)
{
    return {(grid.x - 0.5) * worldM, (0.5 - grid.y) * worldM};
}

/// Turns local shapes into Mapnik's, unbroken across the antimeridian.
struct MercatorShapes {
    osm::Projection projection;
    double centerX = osm::toTileGrid(projection.center(), 0).x;

    geometry::point<double> operator()(osm::Vec2 point) const
    {
        const osm::Vec2 grid = osm::toTileGrid(projection.toLatLon(point), 0);
        return mercatorOf({centerX + std::remainder(grid.x - centerX, 1), grid.y});
    }

    geometry::line_string<double> operator()(const osm::Polyline &points) const
    {
        geometry::line_string<double> line;
        std::ranges::transform(points, std::back_inserter(line), *this);
        return line;
    }

    geometry::multi_polygon<double> operator()(const osm::Polygons &polygons) const
    {
        geometry::multi_polygon<double> result;
        for (const osm::Polygon &polygon : polygons) {
            result.emplace_back().push_back(closedRing(polygon.outer));
            for (const osm::Ring &hole : polygon.holes)
                result.back().push_back(closedRing(hole));
        }
        return result;
    }

    geometry::linear_ring<double> closedRing(const osm::Ring &points) const
    {
        geometry::linear_ring<double> ring((*this)(points));
        if (!ring.empty())
            ring.push_back(ring.front());
        return ring;
    }
};

class FeatureQueue : public mapnik::Featureset {
public:
    std::vector<mapnik::feature_ptr> features;

    mapnik::feature_ptr next() override
    {
        return m_next < features.size() ? features[m_next++] : nullptr;
    }

private:
    std::size_t m_next = 0;
};

/// Unlike Mapnik's own memory source, it has an index, and leaves out what is too small to see.
class IndexedSource : public mapnik::datasource {
public:
    IndexedSource(std::vector<MapFeature> features, const osm::Projection &projection)
        : datasource({})
    {
        std::ranges::stable_sort(features, {}, &MapFeature::order);
        const auto context = std::make_shared<mapnik::context_type>();
        for (const char *attribute : {"kind", "name", "color", "width_m"})
            context->push(attribute);
        const MercatorShapes convert{projection};
        std::vector<osm::Box> boxes;
        for (const MapFeature &source : features) {
            const auto feature = std::make_shared<mapnik::feature_impl>(context, boxes.size());
            std::visit([&](const auto &shape) { feature->set_geometry(convert(shape)); },
                       source.shape);
            feature->put("kind", textOf(source.kind));
            feature->put("name", textOf(source.name));
            feature->put("color", textOf(source.color));
            feature->put("width_m", source.widthM);
            const mapnik::box2d<double> box = feature->envelope();
            boxes.push_back(osm::Box{{box.minx(), box.miny()}, {box.maxx(), box.maxy()}}.grown(
                source.widthM / std::cos(osm::radians(projection.center().lat))));
            const double onePixelZoom =
                std::log2(worldM / tileSidePx / length(boxes.back().size()));
            const bool isArea = std::holds_alternative<osm::Polygons>(source.shape);
            m_entries.push_back(
                {feature, std::max(double(source.minZoom), isArea ? onePixelZoom : 0)});
        }
        m_index = osm::BoxIndex(boxes);
    }

    mapnik::featureset_ptr features(const mapnik::query &query) const override
    {
        const double zoom =
            std::round(std::log2(std::get<0>(query.resolution()) * worldM / tileSidePx));
        const mapnik::box2d<double> &box = query.get_bbox();
        auto queue = std::make_shared<FeatureQueue>();
        for (const auto index :
             m_index.touching({{box.minx(), box.miny()}, {box.maxx(), box.maxy()}})) {
            if (zoom >= m_entries[index].minZoom)
                queue->features.push_back(m_entries[index].feature);
        }
        return queue;
    }

    mapnik::featureset_ptr features_at_point(const mapnik::coord2d &, double) const override
    {
        return mapnik::make_empty_featureset();
    }
    datasource_t type() const override { return Vector; }
    std::optional<mapnik::datasource_geometry_t> get_geometry_type() const override { return {}; }
    mapnik::box2d<double> envelope() const override { return {-worldM, -worldM, worldM, worldM}; }
    mapnik::layer_descriptor get_descriptor() const override { return {"town", "utf-8"}; }

private:
    struct Entry {
        mapnik::feature_ptr feature;
        double minZoom;
    };

    static mapnik::value_unicode_string textOf(const QString &text)
    {
        return {reinterpret_cast<const char16_t *>(text.constData()), int(text.size())};
    }

    std::vector<Entry> m_entries;
    osm::BoxIndex m_index;
};

QStringList registerFaces(const QString &letters)
{
    for (const QString &file : styleFontFiles(letters))
        mapnik::freetype_engine::register_font(file.toStdString());
    QStringList names;
    for (const std::string &name : mapnik::freetype_engine::face_names())
        names.append(QString::fromStdString(name));
    return names;
}

} // namespace

struct MapRenderer::Prototype {
    mapnik::Map map;
};

MapRenderer::MapRenderer(const QString &style, const osm::Gist &gist)
    : m_prototype(std::make_unique<Prototype>()), m_projection(gist.projection)
{
    const QString sheet = readStyleSheet(style, registerFaces(gist.letters));
    try {
        mapnik::load_map_string(m_prototype->map, sheet.toStdString(), true);
    } catch (const std::exception &error) {
        throw osm::Error(QCoreApplication::translate("app", "Cannot load the map style “%1”: %2")
                             .arg(style, QString::fromUtf8(error.what())));
    }
}

MapRenderer::~MapRenderer() = default;

QByteArrayList MapRenderer::render(MapLayers layers, osm::TileId corner, int side) const
{
    const double count = std::exp2(corner.zoom);
    const osm::Vec2 size = osm::Vec2{1, 1} * (side / count);
    osm::Vec2 origin{corner.x / count, corner.y / count};
    origin.x += std::round(osm::toTileGrid(m_projection.center(), 0).x - origin.x - size.x / 2);
    const geometry::point<double> from = mercatorOf(origin);
    const geometry::point<double> to = mercatorOf(origin + size);

    mapnik::Map map = m_prototype->map;
    for (mapnik::layer &layer : map.layers())
        layer.set_datasource(
            std::make_shared<IndexedSource>(std::move(layers[layer.name()]), m_projection));
    map.resize(side * tileSidePx, side * tileSidePx);
    map.zoom_to_box({from.x, from.y, to.x, to.y});
    mapnik::request request(map.width(), map.height(), map.get_current_extent());
    request.set_buffer_size(map.buffer_size());
    const double pxPerM =
        count * tileSidePx / (worldM * std::cos(osm::radians(m_projection.center().lat)));
    const mapnik::attributes variables{{"zoom", mapnik::value_integer(corner.zoom)},
                                       {"px_per_m", pxPerM}};
    mapnik::image_rgba8 image(int(map.width()), int(map.height()));
    mapnik::agg_renderer<mapnik::image_rgba8>(map, request, variables, image).apply();
    if (map.get_extra_parameters().contains("canopy")) {
        QImage pixels(image.bytes(), side * tileSidePx, side * tileSidePx, QImage::Format_RGBA8888);
        paintCanopy(pixels, origin * (count * tileSidePx), pxPerM);
    }

    QByteArrayList files;
    for (int i = 0; i < side * side; ++i) {
        const mapnik::image_view_rgba8 tile(i % side * tileSidePx, i / side * tileSidePx,
                                            tileSidePx, tileSidePx, image);
        // Full color, since a reduced palette would shift the scene's colors; fast compression.
        files.append(QByteArray::fromStdString(mapnik::save_to_string(tile, "png32:z=1:t=0")));
    }
    return files;
}

} // namespace app
