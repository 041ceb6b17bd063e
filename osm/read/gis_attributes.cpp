#include "osm/read/gis_attributes.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <array>

namespace osm::reading {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::count(words, word) > 0;
}

/// Such as "lanes"=>"2","name"=>"The \"Mall\"".
void addHstoreTags(std::string_view text, Tags &tags)
{
    std::vector<std::string> quoted;
    bool isInQuotes = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            isInQuotes = !isInQuotes;
            if (isInQuotes)
                quoted.emplace_back();
        } else if (isInQuotes) {
            i += text[i] == '\\' && i + 1 < text.size();
            quoted.back() += text[i];
        } else if (text.substr(i).starts_with("NULL")) {
            quoted.emplace_back();
        }
    }
    for (std::size_t i = 0; i + 1 < quoted.size(); i += 2)
        tags.pairs.emplace_back(quoted[i], quoted[i + 1]);
}

void addFoldedTags(const std::string &text, Tags &tags)
{
    if (!text.starts_with('{')) {
        addHstoreTags(text, tags);
        return;
    }
    const QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    for (auto tag = object.begin(); tag != object.end(); ++tag)
        tags.pairs.emplace_back(tag.key().toStdString(), tag->toVariant().toString().toStdString());
}

/// osmnx merges ways, and saves their values as a list in Python's or JSON's notation.
std::string firstOfListText(const std::string &text)
{
    static const QRegularExpression list(
        R"re(^\[\s*(?:'([^']*)'|"([^"]*)"|([\w.-]+)\s*(?=,)).*\]$)re");
    if (!text.starts_with('['))
        return text;
    const auto match = list.match(QString::fromStdString(text));
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()).toStdString() : text;
}

/// Databases and spreadsheets have many ways to write yes, no and nothing.
std::string osmValueOf(const std::string &key, const std::string &column)
{
    std::string value = firstOfListText(column);
    if (isOneOf(value, {"nan", "NaN", "None", "NULL", "<NA>"}))
        return {};
    if (!isOneOf(key, {"area", "bridge", "building", "building:part", "covered", "indoor", "lit",
                       "oneway", "tunnel"}))
        return value;
    const std::string word = QByteArray::fromStdString(value).toLower().toStdString();
    if (isOneOf(word, {"f", "false", "n", "no", "0", "0.0"}))
        return "no";
    return isOneOf(word, {"t", "true", "y", "yes", "1", "1.0"}) ? "yes" : value;
}

/// "way/7" and "w7"; osmium's "a14" and "a15" are the areas of way 7 and relation 7.
std::optional<OsmId> parseTypedId(const QString &text)
{
    static const QRegularExpression pattern(R"(^(node/|way/|relation/|[nwra])(-?\d{1,18})$)");
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const std::int64_t number = match.captured(2).toLongLong();
    if (text[0] == 'a')
        return OsmId{number % 2 ? OsmId::Type::Relation : OsmId::Type::Way, number / 2};
    return OsmId{OsmId::Type(QStringView(u"nwr").indexOf(text[0])), number};
}

} // namespace

std::string keyOfColumn(const std::string &column)
{
    std::string key = QByteArray::fromStdString(column).toLower().toStdString();
    const std::size_t split = key.find_first_of("_:");
    if (split != std::string::npos
        && isOneOf(key.substr(0, split), {"addr", "area", "bridge", "building", "cycleway", "lanes",
                                          "oneway", "roof", "sidewalk", "tower", "turn"}))
        key[split] = ':';
    return key;
}

Tags tagsFromColumns(const Tags &columns)
{
    Tags tags;
    for (const auto &[column, value] : columns.pairs) {
        const std::string key = keyOfColumn(column);
        const bool isBookkeeping =
            key.starts_with('@') || key.starts_with("osm_")
            || isOneOf(key, {"id", "fid", "full_id", "z_order", "relations", "meta", "tainted"})
            || (key == "type" && isOneOf(value, {"node", "way", "relation"}));
        if (isOneOf(key, {"tags", "other_tags", "all_tags"}))
            addFoldedTags(value, tags);
        else if (const std::string text = osmValueOf(key, value); !isBookkeeping && !text.empty())
            tags.pairs.emplace_back(key, text);
    }
    return tags;
}

std::optional<OsmId> idFromColumns(const Tags &columns, OsmId::Type likelyType)
{
    for (const char *column : {"@id", "id", "full_id", "osm_id"}) {
        if (const auto id = parseTypedId(columns.text(column)))
            return id;
    }
    constexpr std::array<std::pair<const char *, const char *>, 5> typeAndNumberColumns{
        {{"@type", "@id"},
         {"osm_type", "osm_id"},
         {"type", "id"},
         {"element", "id"},
         {"element_type", "osmid"}}};
    for (const auto &[typeColumn, numberColumn] : typeAndNumberColumns) {
        const auto type = typeNamed(columns.text(typeColumn));
        if (const qint64 number = columns.text(numberColumn).toLongLong(); type && number)
            return OsmId{*type, number};
    }
    if (const qint64 number = columns.text("osm_way_id").toLongLong())
        return OsmId{OsmId::Type::Way, number};
    if (const qint64 number = columns.text("osm_id").toLongLong())
        return OsmId{likelyType, number};
    return std::nullopt;
}

} // namespace osm::reading
