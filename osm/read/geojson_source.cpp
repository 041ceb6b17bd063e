#include "osm/read/geojson_source.h"

#include "osm/read/gdal_support.h"
#include "osm/read/gis_source.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace osm::reading {
namespace {

/// GDAL passes over a member of a collection that is not marked as a feature, without a word.
QByteArray withEveryFeatureMarked(const QByteArray &json)
{
    const qsizetype features =
        std::max({json.count("\"geometry\""), json.count("\"properties\"") - json.count("\"crs\""),
                  json.count("\"coordinates\"")});
    if (json.count("\"Feature\"") >= features)
        return json;
    QJsonObject collection = QJsonDocument::fromJson(json).object();
    if (!collection.contains("features"))
        return json;
    QJsonArray marked;
    for (const QJsonValue member : collection["features"].toArray()) {
        QJsonObject feature = member.toObject();
        if (feature.contains("coordinates"))
            feature = {{"geometry", feature}};
        feature["type"] = "Feature";
        marked.append(feature);
    }
    collection["features"] = marked;
    collection.remove("type");
    // GDAL looks for the type at the start, and Qt would sort it to the end.
    return R"({"type":"FeatureCollection",)"
           + QJsonDocument(collection).toJson(QJsonDocument::Compact).sliced(1);
}

} // namespace

Source geoJsonSource(const QByteArray &json)
{
    return [marked = withEveryFeatureMarked(json)](const Sink &sink, const Job &job) {
        const MemoryFile memory(marked);
        GdalFile file(memory.path(), {"GeoJSON", "GeoJSONSeq", "JSONFG"}, {"DATE_AS_STRING=YES"});
        readFeatures(file, sink, job);
    };
}

} // namespace osm::reading
