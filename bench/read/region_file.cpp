#include "bench/read/region_file.h"

#include "osm/base/random.h"
#include "tests/support/files.h"

#include <QFile>
#include <osmium/builder/attr.hpp>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/writer.hpp>

namespace bench {

QString writeRegionFile(int buildings)
{
    namespace attr = osmium::builder::attr;
    constexpr double spacingM = 30;
    const QString path = testing::scratchPath(QString("region-%1.osm.pbf").arg(buildings));
    osmium::io::Writer writer(QFile::encodeName(path).toStdString(), osmium::io::overwrite::allow);
    osmium::memory::Buffer buffer(1024);
    const auto flush = [&] {
        for (const osmium::memory::Item &item : buffer)
            writer(item);
        buffer.clear();
    };

    const osm::Projection projection(regionCenter);
    const int side = int(std::ceil(std::sqrt(buildings)));
    osm::Random random(1);
    for (int i = 0; i < buildings; ++i) {
        const std::div_t cell = std::div(i, side);
        const osm::Vec2 middle =
            osm::Vec2{cell.rem - side / 2.0, cell.quot - side / 2.0} * spacingM;
        const double turnDeg = random.between(0, 90);
        for (int corner = 0; corner < 4; ++corner) {
            const auto [lat, lon] =
                projection.toLatLon(middle + osm::directionOf(turnDeg + 90 * corner) * 8);
            osmium::builder::add_node(buffer, attr::_id(4 * i + corner + 1),
                                      attr::_location(lon, lat));
        }
        flush();
    }
    for (osmium::object_id_type i = 0; i < buildings; ++i) {
        const osmium::object_id_type first = 4 * i + 1;
        osmium::builder::add_way(buffer, attr::_id(i + 1), attr::_tag("building", "house"),
                                 attr::_nodes({first, first + 1, first + 2, first + 3, first}));
        flush();
    }
    writer.close();
    return path;
}

} // namespace bench
