#pragma once

#include <QString>
#include <compare>
#include <cstdint>
#include <optional>

namespace osm {

struct OsmId {
    /// A Feature comes from a GIS file that kept no OSM id; its number is its place in that file.
    enum class Type { Node, Way, Relation, Feature };

    Type type = Type::Way;
    std::int64_t number = 0;

    /// Such as "way/7".
    QString toString() const;
    static std::optional<OsmId> fromString(const QString &text);

    /// Opens the object in the editor on openstreetmap.org; empty if it was never uploaded.
    QString editUrl() const;

    std::uint64_t seed() const { return std::uint64_t(number) * 4 + std::uint64_t(type); }
    friend auto operator<=>(const OsmId &, const OsmId &) = default;
};

} // namespace osm
