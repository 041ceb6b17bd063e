#include "osm/download/places.h"

#include "osm/base/data_files.h"
#include "osm/base/error.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrlQuery>

namespace osm {
namespace {

QRegularExpressionMatch matchIgnoringCase(const QString &pattern, const QString &text)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text);
}

/// In range or not.
std::optional<LatLon> readDegreePair(QString text)
{
    static const QString number = R"(([-+]?(?:\d+\.?\d*|\.\d+))°?)";
    const auto match =
        matchIgnoringCase("^" + number + " ?([NS]?)( ?, ?| )" + number + " ?([EW]?)$",
                          text.replace(u'−', u'-').simplified());
    // Two whole numbers with only a space between them are more likely a postcode.
    if (!match.hasMatch() || (match.captured(3) == " " && !text.contains('.')))
        return std::nullopt;
    const auto degreesAt = [&](int group, const QString &negativeSide) {
        const double value = match.captured(group).toDouble();
        return match.captured(group + 1).toUpper() == negativeSide ? -std::abs(value) : value;
    };
    return LatLon{degreesAt(1, "S"), degreesAt(4, "W")};
}

std::optional<LatLon> readGeoUri(const QUrl &uri)
{
    // Phones put a marker's position in the query, after a path of 0,0.
    const QString query = QUrlQuery(uri).queryItemValue("q", QUrl::FullyDecoded);
    const auto position = readDegreePair(uri.path().section(';', 0, 0).section(',', 0, 1));
    if (position == LatLon{} && !query.isEmpty())
        return readDegreePair(query.section('(', 0, 0));
    const auto system = matchIgnoringCase(";crs=(?!wgs84)", uri.path());
    return system.hasMatch() ? std::nullopt : position;
}

/// Each letter holds six bits, which halve the longitude's and the latitude's range in turn.
LatLon readShortCode(QString code)
{
    static const QString alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~";
    LatLon place{-90, -180};
    LatLon step{90, 180};
    for (const QChar letter : code.replace('@', '~')) {
        const qsizetype bits = alphabet.indexOf(letter);
        for (const int shift : {4, 2, 0}) {
            place.lon += step.lon * double(bits >> (shift + 1) & 1);
            place.lat += step.lat * double(bits >> shift & 1);
            step = {step.lat / 2, step.lon / 2};
        }
    }
    return place;
}

std::optional<LatLon> readMapLink(const QUrl &link)
{
    const QUrlQuery query(link);
    const auto fromQuery = [&](const QString &lat, const QString &lon) {
        return readDegreePair(query.queryItemValue(lat) + ',' + query.queryItemValue(lon));
    };
    if (const auto marker = fromQuery("mlat", "mlon"))
        return marker;
    const QStringList view = QUrlQuery(link.fragment()).queryItemValue("map").split('/');
    if (view.size() >= 3)
        return readDegreePair(view[1] + ',' + view[2]);
    const auto shortLink = matchIgnoringCase("^/go/([a-z0-9_~@]+)[-=]*$", link.path());
    if (shortLink.hasMatch()
        && matchIgnoringCase(R"((^|\.)(osm|openstreetmap)\.org$)", link.host()).hasMatch())
        return readShortCode(shortLink.captured(1));
    return fromQuery("lat", "lon");
}

std::optional<LatLon> readPosition(const QString &text)
{
    const bool isGeoUri = text.startsWith("geo:", Qt::CaseInsensitive);
    if (!isGeoUri
        && !matchIgnoringCase(R"(^https?://|^(www\.)?(osm|openstreetmap)\.org\b)", text).hasMatch())
        return readDegreePair(text);
    const auto position = isGeoUri
                              ? readGeoUri(QUrl(text))
                              : readMapLink(QUrl(text.contains("://") ? text : "https://" + text));
    if (!position)
        throw Error(QCoreApplication::translate(
                        "osm", "The link %1 holds no latitude and longitude. Show the place on "
                               "openstreetmap.org and copy an address that has #map= in it.")
                        .arg(text));
    return position;
}

} // namespace

QString PlaceMatch::title() const
{
    const bool isNumber = !name.isEmpty() && name.front().isDigit();
    return isNumber && description.startsWith(name + ',') ? description.section(',', 0, 1) : name;
}

std::vector<PlaceMatch> presets()
{
    std::vector<PlaceMatch> places;
    for (const QJsonValue town : readJsonFile(dataPath("presets.json")).array())
        places.push_back({town["name"].toString(),
                          town["description"].toString(),
                          {town["lat"].toDouble(), town["lon"].toDouble()},
                          town["radius_m"].toDouble(PlaceMatch().radiusM)});
    return places;
}

std::optional<PlaceMatch> parsePlace(const QString &text)
{
    const QString name = foldedName(text);
    for (const PlaceMatch &preset : presets()) {
        if (name == foldedName(preset.name)
            || name == foldedName(preset.name + ' ' + preset.description))
            return preset;
    }
    const std::optional<LatLon> center = readPosition(text.trimmed());
    if (!center)
        return std::nullopt;
    if (!isOnEarth(*center))
        throw Error(QCoreApplication::translate(
                        "osm", "%1 is out of range: the latitude comes first and lies within ±90, "
                               "and the longitude within ±180.")
                        .arg(text.trimmed()));
    return PlaceMatch{QString::asprintf("%.4f, %.4f", center->lat, center->lon), {}, *center};
}

bool isOnEarth(LatLon place)
{
    return std::abs(place.lat) <= 90 && std::abs(place.lon) <= 180;
}

QString foldedName(const QString &name)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString letters =
        name.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
    return letters.split(separators, Qt::SkipEmptyParts).join('-');
}

} // namespace osm
