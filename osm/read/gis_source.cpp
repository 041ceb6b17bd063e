#include "osm/read/gis_source.h"

#include "osm/read/gdal_support.h"
#include "osm/read/gis_attributes.h"
#include "osm/read/gis_objects.h"
#include "osm/read/tag_rules.h"

#include <QCoreApplication>
#include <ogrsf_frmts.h>

namespace osm::reading {
namespace {

Tags columnsOf(const OGRFeature &feature)
{
    Tags columns;
    const int count = feature.GetFieldCount();
    for (int i = 0; i < count; ++i) {
        if (!feature.IsFieldSetAndNotNullUnsafe(i))
            continue;
        const OGRFieldDefn &field = *feature.GetFieldDefnRef(i);
        std::string text = feature.GetFieldAsString(i);
        if (field.GetSubType() == OFSTBoolean)
            text = feature.GetFieldAsInteger(i) ? "yes" : "no";
        if (field.GetType() == OFTDate)
            std::ranges::replace(text, '/', '-');
        if (!text.empty())
            columns.pairs.emplace_back(field.GetNameRef(), text);
    }
    return columns;
}

/// ogr2ogr gives the polygons of ways an `osm_way_id`, which leaves `osm_id` to relations.
OsmId::Type likelyTypeOf(const OGRFeature &feature, const OGRGeometry &geometry)
{
    if (geometry.getDimension() == 0)
        return OsmId::Type::Node;
    return feature.GetFieldIndex("osm_way_id") < 0 ? OsmId::Type::Way : OsmId::Type::Relation;
}

/// Null if the layer is in degrees already, or does not say.
std::unique_ptr<OGRCoordinateTransformation> transformationToDegrees(OGRLayer &layer)
{
    OGRSpatialReference degrees(SRS_WKT_WGS84_LAT_LONG);
    degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const OGRSpatialReference *own = layer.GetSpatialRef();
    if (!own || own->IsSame(&degrees))
        return nullptr;
    std::unique_ptr<OGRCoordinateTransformation> transformation(
        OGRCreateCoordinateTransformation(own, &degrees));
    if (!transformation)
        throwUnknownCoordinates();
    return transformation;
}

bool isDrawable(const Tags &tags)
{
    return describesArea(tags) || tags.has("highway") || tags.has("railway") || tags.has("waterway")
           || isCoastline(tags);
}

void readFeatures(const GdalFile &file, const Sink &sink, const Job &job)
{
    GisObjects objects(sink);
    double total = 0;
    for (OGRLayer *layer : file.dataset().GetLayers())
        total += double(layer->GetFeatureCount());
    std::int64_t number = 0;
    bool hasDrawable = false;
    for (OGRLayer *layer : file.dataset().GetLayers()) {
        const auto toDegrees = transformationToDegrees(*layer);
        for (const auto &feature : *layer) {
            if (++number % 1024 == 0)
                job.report(double(number) / std::max(total, double(number)));
            OGRGeometryUniquePtr geometry(feature->StealGeometry());
            if (!geometry || geometry->IsEmpty())
                continue;
            if (geometry->hasCurveGeometry())
                geometry.reset(geometry->getLinearGeometry());
            if (toDegrees && geometry->transform(toDegrees.get()) != OGRERR_NONE)
                throwUnknownCoordinates();
            const Tags columns = columnsOf(*feature);
            const auto id = idFromColumns(columns, likelyTypeOf(*feature, *geometry));
            const Element element{id.value_or(OsmId{OsmId::Type::Feature, number}),
                                  tagsFromColumns(columns)};
            hasDrawable = hasDrawable || isDrawable(element.tags);
            objects.add(element, *geometry);
        }
    }
    file.checkForFailure();
    if (number > 0 && !hasDrawable) {
        throw Error(QCoreApplication::translate(
            "osm", "There is nothing to show: no feature has an OpenStreetMap attribute such as "
                   "“building” or “highway”."));
    }
}

} // namespace

void readGeoJson(const QByteArray &json, const Sink &sink, const Job &job)
{
    const MemoryFile file(json);
    readFeatures(GdalFile(file.path(), {"GeoJSON", "GeoJSONSeq"}, {"DATE_AS_STRING=YES"}), sink,
                 job);
}

void readGeoPackage(const QString &path, const Sink &sink, const Job &job)
{
    readFeatures(GdalFile(path.toUtf8(), {"GPKG"}), sink, job);
}

} // namespace osm::reading
