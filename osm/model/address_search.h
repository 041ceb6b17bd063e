#pragma once

#include "osm/model/place.h"
#include "osm/model/written_address.h"
#include <QHash>
#include <vector>

namespace osm {

/// Picks, from all the addresses that it is shown, those that a text may mean.
class AddressSearch {
public:
    struct Results {
        std::vector<Place> meant; ///< more than one if the text is ambiguous
        std::vector<Place> near;  ///< the most alike first
    };

    explicit AddressSearch(const QString &text) : m_written(text) {}

    /// A name that the land around a position goes by.
    void noteTown(const QString &name, Vec2 position);
    void offer(OsmId id, const Tags &tags, const Box &bounds);
    /// Of equal ones, the nearest comes first.
    Results results(Vec2 from, std::size_t limit) const;

private:
    struct Candidate {
        Place place;
        WrittenAddress::Span street;
        bool isBuilding = false;
    };
    /// Lower is better in each.
    struct Rank {
        bool isUnsure = true;
        bool isElsewhere = false;
        bool isMisspelled = false;
        int numbersOff = 0;
        bool lacksPostcode = true;
        bool lacksCity = true;
        double townKm = 0;
        int looseness = 0;
        qsizetype wordsLeft = 0;

        friend auto operator<=>(const Rank &, const Rank &) = default;
    };

    Rank rankOf(const Candidate &candidate) const;

    WrittenAddress m_written;
    QHash<QString, std::optional<WrittenAddress::Span>> m_streets;
    std::vector<WrittenAddress::Span> m_exactStreets;
    QHash<QString, std::optional<std::vector<Vec2>>> m_towns; ///< with positions if the text has it
    std::vector<Candidate> m_candidates;
};

} // namespace osm
