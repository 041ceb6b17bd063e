#include "app/world/option_values.h"

#include "osm/base/edit_distance.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace app {
namespace {

std::optional<double> numberWithin(const QString &text, Range range)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && number >= range.min && number <= range.max ? std::optional(number)
                                                                  : std::nullopt;
}

constexpr std::pair<const char *, QSize> namedSizes[]{{"720p", {1280, 720}},
                                                      {"1080p", {1920, 1080}},
                                                      {"4k", {3840, 2160}},
                                                      {"portrait", {1080, 1920}},
                                                      {"square", {1080, 1080}}};

/// Letters in another order count as one slip, and so does a word that stops short.
int slipsBetween(const QString &typed, const QString &name)
{
    constexpr qsizetype shortestStem = 3;
    const int edits = osm::editDistance(typed, name);
    const bool isStem = typed.size() >= shortestStem && name.startsWith(typed);
    return isStem || std::ranges::is_permutation(typed, name) ? std::min(edits, 1) : edits;
}

} // namespace

QString suggestionFor(const QString &typed, const QStringList &names)
{
    constexpr qsizetype longestWord = 60;
    const auto plain = [](const QString &word) { return word.toCaseFolded().remove('-'); };
    const QString word = plain(typed.trimmed().left(longestWord));
    const auto slipsTo = [&](const QString &name) { return slipsBetween(word, plain(name)); };
    const auto nearest = std::ranges::min_element(names, {}, slipsTo);
    if (nearest == names.end() || slipsTo(*nearest) > (word.size() + 1) / 3)
        return {};
    return ' ' + QCoreApplication::translate("app", "Did you mean “%1”?").arg(*nearest);
}

double toNumber(const QString &text, Range range)
{
    if (const auto number = numberWithin(text, range))
        return *number;
    throw BadValue(QCoreApplication::translate("app", "a number from %1 to %2")
                       .arg(toText(range.min), toText(range.max)));
}

int toWholeNumber(const QString &text, Range range)
{
    if (const auto number = numberWithin(text, range); number && *number == std::floor(*number))
        return int(*number);
    throw BadValue(QCoreApplication::translate("app", "a whole number from %1 to %2")
                       .arg(toText(range.min), toText(range.max)));
}

osm::LatLon toLatLon(const QString &text)
{
    const auto lat = numberWithin(text.section(',', 0, 0), {-90, 90});
    const auto lon = numberWithin(text.section(',', 1), {-180, 180});
    if (lat && lon)
        return {*lat, *lon};
    throw BadValue(QCoreApplication::translate("app", "LAT,LON in degrees, such as 59.617,17.723"));
}

tour::Spot toSpot(const QString &text)
{
    try {
        return {toLatLon(text.section(',', 0, 1)),
                toNumber(text.section(',', 2), {-15'000, 30'000})};
    } catch (const BadValue &) {
        throw BadValue(QCoreApplication::translate(
            "app", "LAT,LON,M with the meters above the ground, such as 52.518,13.4,40"));
    }
}

Stop toStop(const QString &text)
{
    return {toLatLon(text.section('=', 0, 0)), text.section('=', 1)};
}

tour::Stretch toStretch(const QString &text)
{
    constexpr double shortestM = 20;
    try {
        const tour::Stretch stretch{toNumber(text.section(',', 0, 0), limits::alongM),
                                    toNumber(text.section(',', 1), limits::alongM)};
        if (stretch.lengthM() < shortestM)
            throw BadValue(QString());
        return stretch;
    } catch (const BadValue &) {
        throw BadValue(QCoreApplication::translate("app", "FROM,TO in meters, at least %1 apart")
                           .arg(shortestM));
    }
}

double toShiftS(const QString &text)
{
    static const QRegularExpression form(R"(^([+-]?)(\d{1,6}):([0-5]\d)(?::([0-5]\d))?$)");
    const QRegularExpressionMatch parts = form.match(text.trimmed());
    if (!parts.hasMatch())
        throw BadValue(
            QCoreApplication::translate("app", "hours and minutes, such as +1:00 or -0:02:30"));
    return (parts.captured(1) == "-" ? -1 : 1)
           * (3600.0 * parts.captured(2).toInt() + 60 * parts.captured(3).toInt()
              + parts.captured(4).toInt());
}

QString shiftText(double shiftS)
{
    const long long seconds = std::llround(std::abs(shiftS));
    return QString::asprintf("%c%lld:%02lld:%02lld", shiftS < 0 ? '-' : '+', seconds / 3600,
                             seconds / 60 % 60, seconds % 60);
}

tour::Around toAround(const QString &text)
{
    if (text == "route")
        return tour::WholeRoute();
    if (const auto id = osm::OsmId::fromString(text))
        return *id;
    try {
        return toLatLon(text);
    } catch (const BadValue &) {
        throw BadValue(
            QCoreApplication::translate("app", "an OSM id such as way/7, LAT,LON or route"));
    }
}

QStringList sizeNames()
{
    QStringList names;
    for (const auto &[name, size] : namedSizes)
        names += name;
    return names;
}

QSize toSize(const QString &text)
{
    if (const qsizetype named = sizeNames().indexOf(text.toLower()); named >= 0)
        return namedSizes[named].second;
    constexpr int smallestPx = 16;
    const QSize size(text.toLower().section('x', 0, 0).toInt(),
                     text.toLower().section('x', 1).toInt());
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    if (shorter >= smallestPx && shorter <= limits::largestPicture.height()
        && longer <= limits::largestPicture.width())
        return size;
    throw BadValue(QCoreApplication::translate("app", "WIDTHxHEIGHT from 16x16 to %1, or one of %2")
                       .arg(toText(limits::largestPicture), sizeNames().join(", ")),
                   text, sizeNames());
}

TownTime toTownTime(const QString &text)
{
    static const QRegularExpression form(
        R"(^(\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]+)(Z|[+-]\d\d(?::?\d\d)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int widestOffsetS = 14 * 3600;
    const QRegularExpressionMatch match = form.match(text);
    // Read as UTC, which has no missing hour in spring.
    const QDateTime reading = QDateTime::fromString(match.captured(1) + 'Z', Qt::ISODate);
    if (reading.isValid() && !match.hasCaptured(2))
        return {reading, {}};
    if (const QDateTime zoned = QDateTime::fromString(text, Qt::ISODate);
        reading.isValid() && zoned.isValid() && std::abs(zoned.offsetFromUtc()) <= widestOffsetS)
        return {reading, zoned.offsetFromUtc()};
    throw BadValue(QCoreApplication::translate(
        "app",
        "a solar time such as 2026-06-21T18:00, or a clock time such as 2026-06-21T18:00+02:00"));
}

int toChoice(const QString &text, const QStringList &names)
{
    if (names.contains(text))
        return names.indexOf(text);
    throw BadValue(QCoreApplication::translate("app", "one of %1").arg(names.join(", ")), text,
                   names);
}

QStringList textsOf(const QJsonValue &value)
{
    if (value.isString())
        return {value.toString()};
    if (value.isDouble())
        return {toText(value.toDouble())};
    if (value.isBool())
        return {value.toBool() ? "on" : "off"};
    QStringList texts;
    for (const QJsonValue item : value.toArray())
        texts += item.isArray() ? QStringList(textsOf(item).join(',')) : textsOf(item);
    return texts;
}

QString toText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString toText(osm::LatLon place)
{
    return toText(place.lat) + ',' + toText(place.lon);
}

QString toText(const tour::Spot &spot)
{
    return toText(spot.place) + ',' + toText(spot.aboveGroundM);
}

QString toText(const Stop &stop)
{
    return toText(stop.place) + (stop.name.isEmpty() ? QString() : '=' + stop.name);
}

QString toText(const tour::Around &around)
{
    if (std::holds_alternative<tour::WholeRoute>(around))
        return "route";
    const auto *id = std::get_if<osm::OsmId>(&around);
    return id ? id->toString() : toText(std::get<osm::LatLon>(around));
}

QString toText(tour::Stretch stretch)
{
    return toText(stretch.fromM) + ',' + toText(stretch.toM);
}

QString toText(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

QString toText(const TownTime &time)
{
    QString text = time.reading.toString(time.reading.time().second() ? "yyyy-MM-ddTHH:mm:ss"
                                                                      : "yyyy-MM-ddTHH:mm");
    if (!time.utcOffsetS)
        return text;
    return text + (*time.utcOffsetS < 0 ? '-' : '+')
           + QTime(0, 0).addSecs(std::abs(*time.utcOffsetS)).toString("HH:mm");
}

} // namespace app
