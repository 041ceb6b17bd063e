// Any bytes as a tag's value, as the columns of a GIS file, and as a map in XML or JSON.

#include "osm/model/tag_values.h"
#include "osm/read/gis_attributes.h"
#include "osm/read/gis_schemas.h"
#include "osm/read/json_source.h"
#include "osm/read/outlines.h"
#include "osm/read/xml_source.h"
#include "tests/fuzz/fuzzing.h"

#include <QBuffer>

using fuzzing::require;

namespace {

void parseValue(std::string_view text)
{
    require(std::isfinite(osm::parseNumber(text).value_or(0)));
    require(std::isfinite(osm::parseLengthM(text).value_or(0)));
    const double directionDeg = osm::parseDirectionDeg(text).value_or(0);
    require(directionDeg >= 0 && directionDeg < 360);
    require(qAlpha(osm::parseColor(text).value_or(0xff000000)) == 255);
}

void parseColumns(const std::string &text)
{
    const osm::Tags columns{{{"other_tags", text}, {"@id", text}, {text, "yes"}}};
    const osm::Tags tags = osm::reading::tagsFromColumns(columns);
    for (const char *column : {"fclass", "subtype", "height"})
        osm::reading::GisLayout({column}).toOsmTags(tags, 2);
    osm::reading::idFromColumns(columns, osm::OsmId::Type::Way);
}

void parseFile(QByteArray content)
{
    const auto xmlSource = [&](const osm::reading::Sink &sink, const osm::Job &) {
        QBuffer buffer(&content);
        buffer.open(QIODevice::ReadOnly);
        osm::reading::readOsmXml(buffer, sink);
    };
    const osm::reading::Source source =
        content.startsWith('{') ? osm::reading::overpassJsonSource(content) : xmlSource;
    const osm::reading::Dataset data = osm::reading::loadWhole(source, SIZE_MAX, {}).value();
    const osm::reading::Outlines outlines = traceOutlines(data, osm::Projection(), 1e8);
    for (const osm::reading::Outline &area : outlines.areas) {
        for (const osm::reading::Path &ring : area.paths)
            require(ring.size() > 2 && ring.front()->position == ring.back()->position);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    constexpr std::size_t maxTagBytes = 255;
    const std::string tag(data, std::min(size, maxTagBytes));
    parseValue(tag);
    parseColumns(tag);
    try {
        parseFile(QByteArray(data, qsizetype(size)));
    } catch (const osm::Error &) {
        return 0; // a refusal is a right answer to bad input
    }
    return 0;
}
