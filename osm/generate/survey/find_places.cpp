#include "osm/generate/survey/find_places.h"

#include "osm/model/address_search.h"
#include "osm/model/search_places.h"
#include <QCoreApplication>
#include <QRegularExpression>

namespace osm {
namespace {

/// Also in a link to openstreetmap.org.
std::optional<OsmId> idIn(const QString &text)
{
    static const QRegularExpression written(
        R"((?:^|/)(node|way|relation|feature)[/ ](-?\d+)(?:$|[/#?]))");
    const QRegularExpressionMatch match = written.match(text.trimmed().toLower());
    return OsmId::fromString(match.captured(1) + '/' + match.captured(2));
}

template <typename Visit>
void forEachObject(const Clip &clip, const Visit &visit)
{
    for (const PointFeature &point : clip.points)
        visit(point.id, point.tags, Box::around(point.position, 0));
    for (const AreaFeature &area : clip.areas)
        visit(area.id, area.tags, boundsOf(area.polygons));
}

/// It reads the file through, which needs no index of its own and little memory.
AddressSearch::Results findAddresses(const Store &store, const QString &text, Vec2 from,
                                     std::size_t limit, const Job &job)
{
    AddressSearch search(text);
    for (const Settlement &settlement : store.gist().settlements)
        search.noteTown(settlement.name, store.gist().projection.toLocal(settlement.position));
    store.scan(Theme::Built | Theme::Points, from, [&](const Clip &clip) {
        job.throwIfCanceled();
        forEachObject(clip, std::bind_front(&AddressSearch::offer, &search));
        return true;
    });
    return search.results(from, limit);
}

} // namespace

std::map<OsmId, Place> findObjects(const Store &store, const std::set<OsmId> &ids, const Job &job)
{
    Themes themes;
    for (const OsmId id : ids)
        themes |= id.type == OsmId::Type::Node ? Theme::Points : Theme::Built;
    std::map<OsmId, Place> found;
    store.scan(themes, store.gist().heart, [&](const Clip &clip) {
        job.throwIfCanceled();
        forEachObject(clip, [&](OsmId id, const Tags &tags, const Box &bounds) {
            if (ids.contains(id))
                found[id] = {id,
                             Place::Kind::Named,
                             tags.text("name"),
                             bounds.center(),
                             bounds,
                             placeTypeOf(tags),
                             0,
                             Address::of(tags)};
        });
        return found.size() < ids.size();
    });
    return found;
}

FoundPlaces findPlaces(const Store &store, const Town &town, const QString &query, Vec2 from,
                       std::size_t limit, const Job &job)
{
    if (const std::optional<OsmId> id = idIn(query)) {
        if (const auto objects = findObjects(store, {*id}, job); !objects.empty())
            return {{objects.begin()->second}};
        const Box bounds = town.atlas->locate(*id, town.crop.bounds());
        if (bounds.isEmpty())
            return {};
        return {{Place{*id, Place::Kind::Named, id->toString(), bounds.center(), bounds}}};
    }

    auto [found, near] = WrittenAddress(query).hasNumber()
                             ? findAddresses(store, query, from, limit, job)
                             : AddressSearch::Results();
    for (const Place &place : searchPlaces(town.places, query, from, int(limit))) {
        const auto isSame = [&](const Place &other) {
            return other.id == place.id || other.name == place.name;
        };
        if (found.size() < limit
            && (place.kind != Place::Kind::Address || std::ranges::none_of(found, isSame)))
            found.push_back(place);
    }
    return found.empty() ? FoundPlaces{near, true} : FoundPlaces{found};
}

Place findHouse(const Store &store, const QString &text, const Job &job)
{
    constexpr std::size_t mostMatches = 5;
    if (const std::optional<OsmId> id = idIn(text)) {
        const auto objects = findObjects(store, {*id}, job);
        if (objects.empty())
            throw Error(QCoreApplication::translate("osm", "%1 is not a building in this map.")
                            .arg(id->toString()));
        return objects.begin()->second;
    }

    const auto [meant, near] = findAddresses(store, text, store.gist().heart, mostMatches, job);
    if (meant.size() == 1)
        return meant.front();
    QString matches;
    for (const Place &place : meant.empty() ? near : meant)
        matches += "\n  " + place.address.fullText() + " (" + place.id.toString() + ')';
    if (!meant.empty())
        throw Error(QCoreApplication::translate(
                        "osm", "“%1” fits several houses. Add the town, or give the id:")
                        .arg(text)
                    + matches);
    if (!near.empty())
        throw Error(QCoreApplication::translate(
                        "osm", "The map has no address “%1”. The nearest matches are:")
                        .arg(text)
                    + matches);
    throw Error(QCoreApplication::translate("osm",
                                            "The map has no address like “%1”. Give a street and a "
                                            "number, an id such as way/7, or LAT,LON.")
                    .arg(text));
}

} // namespace osm
