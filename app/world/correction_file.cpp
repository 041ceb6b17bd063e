#include "app/world/correction_file.h"

#include "app/world/option_values.h"
#include "osm/generate/buildings/corrections.h"
#include <QCoreApplication>
#include <QJsonObject>

namespace app {
namespace {

void readTags(const QJsonObject &tags, osm::Correction &correction)
{
    constexpr int longestTag = 255; // as in OpenStreetMap
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        const QString value = textsOf(tag.value()).value(0).trimmed();
        if (!(tag->isString() || tag->isDouble()) || tag.key().isEmpty()
            || std::max(tag.key().size(), value.size()) > longestTag)
            throw osm::Error(QCoreApplication::translate(
                                 "app", "The tag \"%1\" must be a text of at most %2 letters.")
                                 .arg(tag.key().left(longestTag), QString::number(longestTag)));
        correction.tags[tag.key().toStdString()] = value.toStdString();
    }
    checkUsable(correction);
}

/// Several for one object add up, the later over the earlier.
void readCorrection(QJsonObject entry, osm::Corrections &corrections)
{
    const auto isUnset = [](const QJsonValue &value) {
        return value.isNull() || value.isUndefined();
    };
    const std::optional<osm::OsmId> id = osm::OsmId::fromString(entry.take("id").toString());
    const QJsonValue tags = entry.take("tags");
    const QJsonValue hide = entry.take("hide");
    if (!id)
        throw osm::Error(
            QCoreApplication::translate("app", "\"id\" must be an OSM id such as way/7."));
    if (!entry.isEmpty())
        throw osm::Error(
            QCoreApplication::translate("app", "\"%1\" is unknown here, unlike id, tags and hide.")
                .arg(entry.begin().key()));
    if (!(tags.isObject() || isUnset(tags)) || !(hide.isBool() || isUnset(hide)))
        throw osm::Error(QCoreApplication::translate(
            "app", "\"tags\" must be an object, and \"hide\" true or false."));
    osm::Correction &correction = corrections[*id];
    readTags(tags.toObject(), correction);
    correction.hides = hide.toBool(correction.hides);
}

} // namespace

void checkUsable(const osm::Correction &correction)
{
    if (const QString unusable = osm::buildings::unusableTag(correction); !unusable.isEmpty())
        throw osm::Error(
            QCoreApplication::translate("app", "A building cannot use %1.").arg(unusable));
}

void checkCorrectionCount(std::size_t count)
{
    if (count > limits::corrections)
        throw osm::Error(
            QCoreApplication::translate("app", "A tour can have at most %1 corrections.")
                .arg(limits::corrections));
}

osm::Corrections readCorrections(const QJsonArray &saved)
{
    checkCorrectionCount(saved.size());
    osm::Corrections corrections;
    for (int number = 1; const QJsonValue entry : saved) {
        try {
            readCorrection(entry.toObject(), corrections);
        } catch (const osm::Error &error) {
            throw osm::Error(QCoreApplication::translate("app", "Correction %1: %2")
                                 .arg(QString::number(number), error.message()));
        }
        ++number;
    }
    std::erase_if(corrections, [](const auto &entry) { return entry.second.isEmpty(); });
    return corrections;
}

QJsonArray saveCorrections(const osm::Corrections &corrections)
{
    QJsonArray saved;
    for (const auto &[id, correction] : corrections) {
        QJsonObject tags;
        for (const auto &[key, value] : correction.tags)
            tags[QString::fromStdString(key)] = QString::fromStdString(value);
        QJsonObject entry{{"id", id.toString()}};
        if (!tags.isEmpty())
            entry["tags"] = tags;
        if (correction.hides)
            entry["hide"] = true;
        saved += entry;
    }
    return saved;
}

} // namespace app
