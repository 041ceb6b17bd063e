#include "osm/generate/survey/driving_side.h"

#include <cctype>

namespace osm {
namespace {

// Votes are positive for the right.
constexpr double sideTagVote = 20;
constexpr double countryVote = 3;
constexpr double fullRoundaboutVote = 10;
constexpr double carriagewayVote = 1;
/// Two one-way streets of one name can lie either way round, so one pair alone decides nothing.
constexpr double priorVote = 1.5;

constexpr std::string_view leftHandCountries =
    "AG AI AU BB BD BM BN BS BT BW CC CK CX CY DM FJ FK GB GD GG GY HK ID IE IM IN JE JM JP KE KI "
    "KN KY LC LK LS MO MS MT MU MV MW MY MZ NA NF NP NR NU NZ PG PK PN SB SC SG SH SR SZ TC TH TK "
    "TL TO TT TV TZ UG UK VC VG VI WS ZA ZM ZW";

/// Their values begin with a country's code, as in "GB:nsl_single".
constexpr std::array countryKeys{"addr:country", "maxspeed:type", "source:maxspeed",
                                 "zone:maxspeed", "zone:traffic"};

double tagVote(const Tags &tags)
{
    if (tags.isAnyOf("driving_side", {"left", "right"})
        && (tags.has("place") || tags.has("boundary")))
        return tags["driving_side"] == "left" ? -sideTagVote : sideTagVote;
    for (const char *key : countryKeys) {
        const std::string_view code = tags[key].substr(0, tags[key].find(':'));
        const auto isCapital = [](unsigned char letter) { return std::isupper(letter) != 0; };
        if (code.size() == 2 && std::ranges::all_of(code, isCapital))
            return leftHandCountries.find(code) == std::string_view::npos ? countryVote
                                                                          : -countryVote;
    }
    return 0;
}

/// Traffic that keeps right goes round counterclockwise.
double roundaboutVote(const LineFeature &line)
{
    double clockwiseDeg = 0;
    for (std::size_t i = 2; i < line.points.size(); ++i) {
        clockwiseDeg += turnDeg(bearingDeg(line.points[i - 1] - line.points[i - 2]),
                                bearingDeg(line.points[i] - line.points[i - 1]));
    }
    return -clockwiseDeg / 360 * fullRoundaboutVote * (line.tags["oneway"] == "-1" ? -1 : 1);
}

/// Traffic that keeps right has the oncoming carriageway on its left.
double oncomingVote(const LineFeature &line, const std::vector<const LineFeature *> &namesakes)
{
    constexpr double widestMedianM = 40;
    const std::size_t half = line.points.size() / 2;
    const Vec2 middle = mix(line.points[half - 1], line.points[half], 0.5);
    const Vec2 forward = normalized(line.points[half] - line.points[half - 1]);
    for (const LineFeature *other : namesakes) {
        for (std::size_t i = 1; i < other->points.size(); ++i) {
            const Vec2 from = other->points[i - 1];
            const Vec2 to = other->points[i];
            const bool isAbreast =
                dot(from - middle, forward) > 0 && dot(to - middle, forward) <= 0;
            if (isAbreast && dot(normalized(to - from), forward) < -0.9
                && distanceToSegment(middle, from, to) < widestMedianM)
                return std::copysign(carriagewayVote, cross(to - from, middle - from));
        }
    }
    return 0;
}

} // namespace

Side inferDrivingSide(const Clip &clip)
{
    double votes = priorVote;
    std::map<std::string_view, std::vector<const LineFeature *>> onewaysByName;
    for (const LineFeature &line : clip.lines) {
        // On a way, the tag marks an exception, which says nothing of the town.
        if (!line.tags.has("highway") || line.points.size() < 2 || line.tags.has("driving_side"))
            continue;
        votes += tagVote(line.tags);
        if (line.tags["junction"] == "roundabout")
            votes += roundaboutVote(line);
        else if (line.tags["oneway"] == "yes" && line.tags.has("name"))
            onewaysByName[line.tags["name"]].push_back(&line);
    }
    for (const auto &[name, lines] : onewaysByName) {
        for (const LineFeature *line : lines)
            votes += oncomingVote(*line, lines);
    }
    for (const PointFeature &point : clip.points) {
        votes += tagVote(point.tags);
        if (point.tags["highway"] == "mini_roundabout" && point.tags["direction"] == "clockwise")
            votes -= fullRoundaboutVote;
    }
    for (const AreaFeature &area : clip.areas)
        votes += tagVote(area.tags);
    return votes < 0 ? Side::Left : Side::Right;
}

} // namespace osm
