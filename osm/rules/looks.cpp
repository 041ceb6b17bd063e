#include "osm/rules/looks.h"

#include "osm/model/tag_values.h"
#include "osm/rules/measures.h"

#include <QColor>
#include <QRegularExpression>
#include <map>

namespace osm::buildings {
namespace {

template <typename Meaning>
struct Synonyms {
    std::vector<std::string_view> names;
    Meaning meaning;
};

struct RoofCovering {
    RoofMaterial material;
    std::optional<QRgb> color;
};

const std::vector<Synonyms<WallMaterial>> wallMaterials{
    {{"plaster", "render", "stucco", "tiles"}, WallMaterial::Plaster},
    {{"brick", "bricks"}, WallMaterial::Brick},
    {{"stone", "sandstone", "limestone", "granite", "marble", "masonry"}, WallMaterial::Stone},
    {{"wood", "timber_framing"}, WallMaterial::Wood},
    {{"concrete", "cement_block"}, WallMaterial::Concrete},
    {{"metal", "steel", "metal_plates"}, WallMaterial::Metal},
    {{"glass", "mirror"}, WallMaterial::Glass},
};

const std::vector<Synonyms<RoofCovering>> roofCoverings{
    {{"roof_tiles", "tiles", "tile", "brick"}, {RoofMaterial::Tiles}},
    {{"slate", "eternit"}, {RoofMaterial::Slate}},
    {{"stone"}, {RoofMaterial::Slate, 0xffaaa290}},
    {{"wood"}, {RoofMaterial::Slate, 0xff7d6852}},
    {{"metal", "metal_sheet", "tin", "zinc", "lead"}, {RoofMaterial::Metal}},
    {{"copper"}, {RoofMaterial::Metal, 0xff74a490}},
    {{"gold"}, {RoofMaterial::Metal, 0xffcfa94e}},
    {{"glass"}, {RoofMaterial::Glass}},
    {{"grass", "plants"}, {RoofMaterial::Plants}},
    {{"thatch"}, {RoofMaterial::Membrane, 0xff9a8560}},
    {{"tar_paper", "concrete", "gravel", "asphalt"}, {RoofMaterial::Membrane}},
};

template <typename Meaning>
std::optional<Meaning> meaningOf(std::string_view list, const std::vector<Synonyms<Meaning>> &table)
{
    for (const auto &[names, meaning] : table) {
        if (std::ranges::count(names, list.substr(0, list.find(';'))) > 0)
            return meaning;
    }
    return std::nullopt;
}

} // namespace

std::optional<QRgb> colorNamed(std::string_view name)
{
    static const std::map<std::string_view, QRgb> meant{
        {"brown", 0x8b6248}, {"light", 0xffffff}, {"dark", 0x101010},  {"brick", 0xa2644c},
        {"sand", 0xd9c7a0},  {"cream", 0xf0e6c8}, {"ochre", 0xcc9c4c}, {"terracotta", 0xb8623e}};
    if (const auto found = meant.find(name); found != meant.end())
        return found->second;
    const std::size_t gap = name.find_first_of("_- ");
    if (gap == std::string_view::npos || name.size() > 40)
        return name.empty() ? std::nullopt : parseColor(name);
    const auto a = colorNamed(name.substr(0, gap));
    const auto b = colorNamed(name.substr(gap + 1));
    if (!a || !b)
        return parseColor(name);
    return qRgb((qRed(*a) + 2 * qRed(*b)) / 3, (qGreen(*a) + 2 * qGreen(*b)) / 3,
                (qBlue(*a) + 2 * qBlue(*b)) / 3);
}

Looks readLooks(OsmId id, const Tags &tags, std::vector<Problem> &problems)
{
    const auto colorOf = [&](std::string_view key) -> std::optional<QRgb> {
        if (const std::optional<QRgb> color = colorNamed(tags[key]))
            return tamed(*color);
        if (tags.has(key))
            problems.push_back({id, Problem::Kind::BadValue, tagText(tags, key)});
        return std::nullopt;
    };
    Looks looks{
        .wallMaterial = meaningOf(
            tags[firstKey(tags, {"building:material", "building:facade:material", "material"})],
            wallMaterials),
        .wallColor = colorOf(firstKey(tags, {"building:colour", "building:color", "colour"})),
        .roofColor = colorOf(firstKey(tags, {"roof:colour", "roof:color", "building:roof:colour"})),
    };
    const std::string_view key = firstKey(tags, {"roof:material", "building:roof:material"});
    if (const auto covering = meaningOf(tags[key], roofCoverings)) {
        looks.roofMaterial = covering->material;
        looks.roofColor = looks.roofColor ? looks.roofColor : covering->color;
    }
    if (const std::string_view facadeKey = keyOf(Attribute::Facade); tags.has(facadeKey)) {
        const auto style = std::ranges::find(facadeStyles(), tags[facadeKey], &FacadeStyle::name);
        if (style == facadeStyles().end())
            problems.push_back({id, Problem::Kind::BadValue, tagText(tags, facadeKey)});
        else
            looks.family = FacadeFamily(style - facadeStyles().begin());
    }
    return looks;
}

std::optional<int> yearBuilt(const Tags &tags)
{
    static const QRegularExpression date(R"((\d{3,4})|C(\d\d?))");
    static const std::vector<Synonyms<int>> periods{
        {{"romanesque", "gothic", "renaissance", "baroque", "rococo", "timber_frame"}, 1700},
        {{"neoclassicism", "historicism", "eclectic", "victorian", "georgian", "art_nouveau"},
         1890},
        {{"modern", "functionalism", "brutalist", "postmodern", "contemporary"}, 1970},
    };
    const std::string_view key =
        firstKey(tags, {"start_date", "construction_date", "year_of_construction"});
    if (const auto match = tags.has(key) ? date.match(tags.text(key)) : QRegularExpressionMatch();
        match.hasMatch())
        return match.hasCaptured(1) ? match.captured(1).toInt()
                                    : 100 * match.captured(2).toInt() - 50;
    return meaningOf(tags["building:architecture"], periods);
}

QRgb tamed(QRgb color)
{
    const QColor given(color);
    // Clay and ochre are strong in real life; green, blue and purple are not.
    const bool isEarthy = given.hsvHue() < 50 || given.hsvHue() > 345;
    const float easy = isEarthy ? 0.45F : 0.22F;
    const float excess = std::max(0.0F, given.hsvSaturationF() - easy);
    const bool isYellow = given.hsvHue() >= 35 && given.hsvHue() < 70;
    const float brightest = 0.93F - excess * (isYellow ? 0.08F : 0.45F);
    return QColor::fromHsvF(given.hsvHueF(), given.hsvSaturationF() - 0.7F * excess,
                            std::clamp(given.valueF(), 0.3F, brightest))
        .rgb();
}

} // namespace osm::buildings
