#include "osm/model/prop.h"

#include <ranges>
#include <stdexcept>
#include <unordered_map>

namespace osm {

namespace {

using Selector = std::vector<std::pair<std::string_view, std::string_view>>;

Selector selectorOf(std::string_view text)
{
    Selector selector;
    for (const auto word : std::views::split(text, ' ')) {
        const std::string_view tag(word.begin(), word.end());
        selector.emplace_back(tag.substr(0, tag.find('=')), tag.substr(tag.find('=') + 1));
    }
    return selector;
}

} // namespace

const PropKind &propKind(std::string_view name)
{
    const auto row = std::ranges::find(propCatalog(), name, &PropKind::name);
    if (row == propCatalog().end())
        throw std::logic_error("no prop is called " + std::string(name));
    return *row;
}

const PropKind *propKindOf(const Tags &tags)
{
    static const auto byFirstValue = [] {
        std::unordered_multimap<std::string_view, std::pair<Selector, const PropKind *>> rows;
        for (const PropKind &kind : propCatalog()) {
            for (const std::string_view text : kind.tags)
                rows.insert({selectorOf(text).front().second, {selectorOf(text), &kind}});
        }
        return rows;
    }();
    const auto holds = [&](const auto &tag) { return tags[tag.first] == tag.second; };
    const PropKind *first = nullptr;
    for (const auto &[key, value] : tags.pairs) {
        for (auto [row, end] = byFirstValue.equal_range(value); row != end; ++row) {
            const auto &[selector, kind] = row->second;
            if ((!first || kind < first) && std::ranges::all_of(selector, holds))
                first = kind;
        }
    }
    return first;
}

std::pair<Vec3, Vec3> baseOf(const PropKind &kind)
{
    constexpr double kneeM = 0.6;
    static const auto bases = [] {
        std::vector<std::pair<Vec3, Vec3>> all;
        for (const PropKind &row : propCatalog()) {
            Figure low = row.figure;
            std::erase_if(low, [](const Part &part) { return extentOf({part}).first.z > kneeM; });
            all.push_back(extentOf(low));
        }
        return all;
    }();
    return bases[std::size_t(&kind - propCatalog().data())];
}

Vec3 Prop::placeOf(const Vec3 &point) const
{
    const Vec2 ahead = directionOf(bearingDeg);
    const Vec2 level{point.x * scale.x, point.y * scale.y};
    return foot
           + atHeight(ahead * level.y - leftOf(ahead) * level.x,
                      point.z * scale.z + dot(slope, level));
}

} // namespace osm
