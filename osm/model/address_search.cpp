#include "osm/model/address_search.h"

#include <QRegularExpression>
#include <algorithm>

namespace osm {

void AddressSearch::noteTown(const QString &name, Vec2 position)
{
    constexpr double spacingM = 100;
    if (name.isEmpty())
        return;
    if (!m_towns.contains(name) && m_written.findTown(name))
        m_towns[name].emplace();
    if (auto &positions = m_towns[name];
        positions && (positions->empty() || distance(positions->back(), position) > spacingM))
        positions->push_back(position);
}

void AddressSearch::offer(OsmId id, const Tags &tags, const Box &bounds)
{
    const Address address = Address::of(tags);
    if (address.street.isEmpty())
        return;
    noteTown(address.city, bounds.center());
    if (!m_streets.contains(address.street)) {
        const auto &street = m_streets[address.street] = m_written.findStreet(address.street);
        if (street && street->fit == WrittenAddress::Span::Fit::Exact)
            m_exactStreets.push_back(*street);
    }
    if (const std::optional<WrittenAddress::Span> street = m_streets[address.street])
        m_candidates.push_back({{.id = id,
                                 .kind = Place::Kind::Address,
                                 .name = address.text(),
                                 .position = bounds.center(),
                                 .bounds = bounds,
                                 .address = address},
                                *street,
                                tags.isSet("building")});
}

AddressSearch::Rank AddressSearch::rankOf(const Candidate &candidate) const
{
    using Fit = WrittenAddress::Span::Fit;

    const Address &address = candidate.place.address;
    const WrittenAddress::Span street = candidate.street;
    Rank rank{.isMisspelled = street.fit == Fit::Misspelled};
    const auto number = m_written.findNumber(address.number, street);
    if (!number) {
        static const QRegularExpression digits(R"(\d{1,6})");
        rank.numbersOff = 1
                          + std::abs(digits.match(address.number).captured().toInt()
                                     - m_written.numberBy(street));
    } else {
        rank.looseness = int(street.fit) + int(number->fit);
        rank.wordsLeft = street.from - street.to + number->from - number->to;
    }

    // Many addresses are mapped without their town or postcode, so what is left need not match.
    // It must only not say that the house is elsewhere.
    WrittenAddress rest = m_written;
    rest.strike(street);
    rest.strike(number);
    const auto postcode = rest.find(address.postcode);
    rank.lacksPostcode = !postcode;
    rest.strike(postcode);
    rank.lacksCity = !rest.findTown(address.city);
    double townM = Box::infinity;
    for (const WrittenAddress whole = rest;
         const auto &[name, positions] : m_towns.asKeyValueRange()) {
        if (!positions || !whole.findTown(name))
            continue;
        rest.strike(whole.findTown(name));
        for (const Vec2 position : *positions)
            townM = std::min(townM, distance(position, candidate.place.position));
    }
    rank.townKm = std::floor(townM / 1000);
    rest.strikeCountry();

    // A house that is mapped with another town may lie in a district of that name.
    constexpr double townReachKm = 4;
    const bool isConfirmed = !rank.lacksPostcode || !rank.lacksCity
                             || rank.townKm < (address.city.isEmpty() ? townReachKm : 1);
    const bool namesOther = std::isfinite(townM) || (rest.hasName() && !m_towns.isEmpty())
                            || (rest.hasCode() && !address.postcode.isEmpty());
    rank.isElsewhere = !isConfirmed && namesOther;
    const bool isOfOtherStreet =
        street.fit != Fit::Exact && std::ranges::any_of(m_exactStreets, [&](const auto &exact) {
            return exact.from <= street.from && exact.to >= street.to;
        });
    rank.isUnsure = !number || rank.isMisspelled || rank.isElsewhere || isOfOtherStreet
                    || (rest.extends(street) && (street.fit != Fit::Exact || !m_towns.isEmpty()));
    return rank;
}

AddressSearch::Results AddressSearch::results(Vec2 from, std::size_t limit) const
{
    std::vector<std::pair<Rank, const Candidate *>> ranked;
    ranked.reserve(m_candidates.size());
    for (const Candidate &candidate : m_candidates)
        ranked.emplace_back(rankOf(candidate), &candidate);
    std::ranges::stable_sort(ranked, {}, [&](const auto &entry) {
        return std::pair(entry.first, distance(entry.second->place.position, from));
    });

    // A house, its garage and the shop in it may all bear one address. The largest stands for it.
    constexpr double oneLotM = 150;
    const auto weightOf = [](const Candidate *candidate) {
        return std::pair(candidate->isBuilding, length(candidate->place.bounds.size()));
    };
    std::vector<std::pair<Rank, const Candidate *>> lots;
    for (const auto &[rank, candidate] : ranked) {
        const auto lot = std::ranges::find_if(lots, [&](const auto &other) {
            return other.second->place.name == candidate->place.name
                   && distance(other.second->place.position, candidate->place.position) < oneLotM;
        });
        if (lot == lots.end() && lots.size() < limit)
            lots.emplace_back(rank, candidate);
        else if (lot != lots.end() && weightOf(candidate) > weightOf(lot->second))
            lot->second = candidate;
    }

    Results results;
    for (const auto &[rank, candidate] : lots)
        (!rank.isUnsure && rank == lots.front().first ? results.meant : results.near)
            .push_back(candidate->place);
    return results;
}

} // namespace osm
