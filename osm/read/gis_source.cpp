#include "osm/read/gis_source.h"

#include "osm/read/gdal_support.h"
#include "osm/read/gis_attributes.h"
#include "osm/read/gis_objects.h"
#include "osm/read/gis_schemas.h"
#include "osm/rules/tag_rules.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonValue>
#include <ogrsf_frmts.h>

namespace osm::reading {
namespace {

bool isList(OGRFieldType type)
{
    return type == OFTStringList || type == OFTIntegerList || type == OFTInteger64List
           || type == OFTRealList;
}

std::string firstOfList(const OGRFeature &feature, int field)
{
    char *json = feature.GetFieldAsSerializedJSon(field);
    const QJsonDocument list = QJsonDocument::fromJson(json);
    CPLFree(json);
    const QJsonValue first = list[0];
    return first.isBool() ? std::to_string(first.toBool())
                          : first.toVariant().toString().toStdString();
}

Tags columnsOf(const OGRFeature &feature)
{
    Tags columns;
    const int count = feature.GetFieldCount();
    for (int i = 0; i < count; ++i) {
        if (!feature.IsFieldSetAndNotNullUnsafe(i))
            continue;
        const OGRFieldDefn &field = *feature.GetFieldDefnRef(i);
        std::string text = feature.GetFieldAsString(i);
        if (isList(field.GetType()))
            text = firstOfList(feature, i);
        if (field.GetSubType() == OFSTBoolean)
            text = text == "0" ? "no" : "yes";
        if (field.GetType() == OFTDate)
            std::ranges::replace(text, '/', '-');
        if (!text.empty())
            columns.pairs.emplace_back(field.GetNameRef(), text);
    }
    return columns;
}

/// ogr2ogr gives the polygons of ways an `osm_way_id`, which leaves `osm_id` to relations.
OsmId::Type likelyTypeOf(const OGRFeature &feature, int dimension)
{
    if (dimension == 0)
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

GisLayout layoutOf(OGRLayer &layer)
{
    std::vector<std::string> columns;
    for (const OGRFieldDefn *field : layer.GetLayerDefn()->GetFields())
        columns.push_back(keyOfColumn(field->GetNameRef()));
    return GisLayout(std::move(columns));
}

class FeatureReader {
public:
    FeatureReader(GdalFile &file, const Sink &sink) : m_file(file), m_sink(sink), m_objects(sink) {}

    void readAll(const Job &job)
    {
        double total = 0;
        for (OGRLayer *layer : m_file.dataset().GetLayers())
            total += double(layer->GetFeatureCount());
        for (OGRLayer *layer : m_file.dataset().GetLayers()) {
            if (layer->GetGeomType() == wkbNone)
                continue;
            const auto toDegrees = transformationToDegrees(*layer);
            const GisLayout layout = layoutOf(*layer);
            for (const auto &feature : *layer) {
                if (++m_number % 1024 == 0)
                    job.report(double(m_number) / std::max(total, double(m_number)));
                read(*feature, layout, toDegrees.get());
            }
        }
        m_file.checkForFailure();
        if (!m_hasDrawable && (m_number > 0 || total > 0)) {
            throw Error(QCoreApplication::translate(
                "osm",
                "There is nothing to show: no feature has an OpenStreetMap attribute such as "
                "“building” or “highway”, or a “height”."));
        }
    }

private:
    void read(OGRFeature &feature, const GisLayout &layout, OGRCoordinateTransformation *toDegrees)
    {
        OGRGeometryUniquePtr geometry(feature.StealGeometry());
        const Tags columns = columnsOf(feature);
        const bool hasShape = geometry && !geometry->IsEmpty();
        const int dimension = hasShape ? geometry->getDimension() : 2;
        const Element element{idFromColumns(columns, likelyTypeOf(feature, dimension))
                                  .value_or(OsmId{OsmId::Type::Feature, m_number}),
                              layout.toOsmTags(tagsFromColumns(columns), dimension)};
        const bool isKnown = isDrawable(element.tags);
        const QString name = element.tags.text("name");
        if (!hasShape) {
            if (isKnown || !saysWhatItIs(element.tags))
                m_sink.add(Problem{element.id, Problem::Kind::Unreadable, name});
            return;
        }
        if (dimension == 2 && element.id.type == OsmId::Type::Feature
            && !saysWhatItIs(element.tags))
            m_sink.add(Problem{element.id, Problem::Kind::Untagged, name});
        if (geometry->hasCurveGeometry())
            geometry.reset(geometry->getLinearGeometry());
        if (toDegrees && geometry->transform(toDegrees) != OGRERR_NONE)
            throwUnknownCoordinates();
        m_hasDrawable = m_hasDrawable || isKnown;
        m_objects.add(element, *geometry);
    }

    GdalFile &m_file;
    const Sink &m_sink;
    GisObjects m_objects;
    std::int64_t m_number = 0;
    bool m_hasDrawable = false;
};

Source sourceIfKnown(const QString &path, const QByteArrayList &drivers)
{
    const GdalSession gdal;
    const GDALDriverH driver = GDALIdentifyDriverEx(qUtf8Printable(path), GDAL_OF_VECTOR,
                                                    toStringList(drivers).List(), nullptr);
    if (!driver)
        return {};
    return [path, name = QByteArray(GDALGetDescription(driver))](const Sink &sink, const Job &job) {
        // Reading must leave nothing beside the user's file.
        GdalFile file(path.toUtf8(), {name},
                      name == "GML" ? QByteArrayList{"WRITE_GFS=NO"} : QByteArrayList());
        readFeatures(file, sink, job);
    };
}

} // namespace

void readFeatures(GdalFile &file, const Sink &sink, const Job &job)
{
    FeatureReader(file, sink).readAll(job);
}

Source gisFileSource(const QString &path)
{
    if (Source source = sourceIfKnown(path, {}))
        return source;
    throw Error(QCoreApplication::translate(
        "osm", "The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, "
               "GeoJSON, GeoPackage, shapefiles and the other vector formats of GDAL."));
}

Source gisFolderSource(const QString &path)
{
    return sourceIfKnown(path, {"ESRI Shapefile", "MapInfo File", "OpenFileGDB"});
}

} // namespace osm::reading
