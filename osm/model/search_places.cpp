#include "osm/model/search_places.h"

#include "osm/model/search_key.h"
#include <QCoreApplication>
#include <QStringList>
#include <optional>

namespace osm {
namespace {

/// Lower is better: whole words, then their beginnings, then their insides.
std::optional<int> mismatch(const QString &key, const QStringList &words)
{
    int sum = 0;
    for (const QString &word : words) {
        if (!key.contains(word))
            return {};
        if (!key.contains(' ' + word + ' '))
            sum += key.contains(' ' + word) ? 1 : 3;
    }
    return sum;
}

/// The search keys of each word for a type.
QStringList keysOf(const PlaceType &type)
{
    QStringList keys =
        (QCoreApplication::translate("places", type.words) + '|' + type.words).split('|');
    std::ranges::transform(keys, keys.begin(), searchKey);
    return keys;
}

enum class Match { Type, WholeName, Name, NameAndType };

std::optional<std::pair<Match, int>> matchOf(const QString &nameKey, const QStringList &typeKeys,
                                             const QString &queryKey, const QStringList &words)
{
    if (typeKeys.contains(queryKey))
        return std::pair(Match::Type, 0);
    if (nameKey == queryKey)
        return std::pair(Match::WholeName, 0);
    if (const std::optional<int> score = mismatch(nameKey, words))
        return std::pair(Match::Name, *score);
    if (const std::optional<int> score = mismatch(nameKey + typeKeys.join(QString()), words))
        return std::pair(Match::NameAndType, *score);
    return {};
}

} // namespace

std::vector<Place> searchPlaces(const std::vector<Place> &places, const QString &query, Vec2 from,
                                int limit)
{
    const QString queryKey = searchKey(query);
    const QStringList words = queryKey.split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};

    using Rank = std::tuple<std::pair<Match, int>, bool, Place::Kind, double>;
    std::vector<std::pair<Rank, const Place *>> matches;
    std::map<const PlaceType *, QStringList> typeKeys{{nullptr, {}}};
    for (const Place &place : places) {
        if (!typeKeys.contains(place.type))
            typeKeys[place.type] = keysOf(*place.type);
        if (const auto match =
                matchOf(searchKey(place.name), typeKeys[place.type], queryKey, words))
            matches.push_back({{*match, place.kind == Place::Kind::Address, place.kind,
                                place.bounds.distanceTo(from)},
                               &place});
    }
    std::ranges::sort(matches);

    std::vector<Place> found;
    for (const auto &[rank, place] : matches) {
        if (std::ssize(found) < limit && std::ranges::count(found, place->id, &Place::id) == 0)
            found.push_back(*place);
    }
    return found;
}

} // namespace osm
