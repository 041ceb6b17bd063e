#include "osm/buildings/finishes.h"

#include "osm/base/random.h"
#include "osm/model/tag_values.h"

#include <QColor>
#include <map>

namespace osm::buildings {
namespace {

using Swatches = std::vector<QRgb>; // a color that is listed twice is twice as common

const Swatches &wallSwatches(WallMaterial material, Climate climate)
{
    using enum WallMaterial;
    static const Swatches warmPlaster{0xeee8da, 0xeee8da, 0xe9e2d2, 0xe8d8b4, 0xe2c488,
                                      0xdcb49a, 0xd9cfbc, 0xc9917a, 0xb4c3c9, 0xe6d2b8};
    static const Swatches paintedTimber{0x8f3a2d, 0x8f3a2d, 0x9a4132, 0x873629, 0xdfbc6c,
                                        0xe6cf94, 0xece7da, 0xece7da, 0xaeb9b8, 0xd9d3c0};
    static const std::map<WallMaterial, Swatches> swatches{
        {Plaster,
         {0xe6dcc6, 0xe9e2d3, 0xe2d0a8, 0xdbc08e, 0xd6c5ad, 0xdab8a0, 0xcdc8bc, 0xc4c7b2,
          0xe4d6bb}},
        {Brick, {0xa2644c, 0x965a46, 0xad7458, 0xb99a70, 0x8f6350}},
        {Stone, {0xcdc2aa, 0xc2b8a4, 0xd6cbb2, 0xb8b0a0}},
        {Wood, {0x96785a, 0x85694f, 0xa98d6b}},
        {Concrete, {0xc9c5bb, 0xbdbab2, 0xd4cfc3}},
        {Metal, {0xb4b8b8, 0xc5c6c0, 0x9fa8ac, 0xc9c2b0}},
        {Glass, {0x8fa8b4, 0x86a0a6, 0x9cadb8}},
    };
    if (material == Plaster && climate == Climate::Warm)
        return warmPlaster;
    return material == Wood && climate == Climate::Cold ? paintedTimber : swatches.at(material);
}

const Swatches &roofSwatches(RoofMaterial material, Climate climate)
{
    using enum RoofMaterial;
    static const Swatches warmTiles{0xb8623e, 0xc06c44, 0xae5a3c, 0xb9704e,
                                    0xa65c42, 0xc47a52, 0x9c6048};
    static const std::map<RoofMaterial, Swatches> swatches{
        {Membrane, {0x949089, 0x8c8a86, 0x99928a, 0x85858a, 0x9a9890}},
        {Tiles, {0xa5553c, 0x9a4e3a, 0xb06244, 0x8c4e3e, 0xa86048}},
        {Slate, {0x55585e, 0x4a4c51, 0x63646a, 0x5a5350}},
        {Metal, {0x8a9094, 0x767c80, 0x9a9c98}},
        {Glass, {0x9db4bd}},
        {Plants, {0x76895a, 0x828d5e}},
    };
    return material == Tiles && climate == Climate::Warm ? warmTiles : swatches.at(material);
}

struct RoofCovering {
    RoofMaterial material;
    std::optional<QRgb> color;
};

std::optional<WallMaterial> wallMaterialNamed(std::string_view name)
{
    using enum WallMaterial;
    static const std::map<std::string_view, WallMaterial> names{
        {"plaster", Plaster},    {"render", Plaster},
        {"stucco", Plaster},     {"tiles", Plaster},
        {"brick", Brick},        {"bricks", Brick},
        {"stone", Stone},        {"sandstone", Stone},
        {"limestone", Stone},    {"granite", Stone},
        {"marble", Stone},       {"masonry", Stone},
        {"wood", Wood},          {"timber_framing", Wood},
        {"concrete", Concrete},  {"cement_block", Concrete},
        {"metal", Metal},        {"steel", Metal},
        {"metal_plates", Metal}, {"glass", Glass},
        {"mirror", Glass},
    };
    const auto found = names.find(name.substr(0, name.find(';')));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<RoofCovering> roofCoveringNamed(std::string_view name)
{
    using enum RoofMaterial;
    static const std::map<std::string_view, RoofCovering> names{
        {"roof_tiles", {Tiles}},
        {"tiles", {Tiles}},
        {"tile", {Tiles}},
        {"brick", {Tiles}},
        {"slate", {Slate}},
        {"eternit", {Slate}},
        {"stone", {Slate, 0xaaa290}},
        {"wood", {Slate, 0x7d6852}},
        {"thatch", {Membrane, 0x9a8560}},
        {"metal", {Metal}},
        {"metal_sheet", {Metal}},
        {"tin", {Metal}},
        {"zinc", {Metal}},
        {"lead", {Metal}},
        {"copper", {Metal, 0x74a490}},
        {"gold", {Metal, 0xcfa94e}},
        {"glass", {Glass}},
        {"grass", {Plants}},
        {"plants", {Plants}},
        {"tar_paper", {Membrane}},
        {"concrete", {Membrane}},
        {"gravel", {Membrane}},
        {"asphalt", {Membrane}},
    };
    const auto found = names.find(name.substr(0, name.find(';')));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

/// Also reads what CSS lacks: "light_brown", and blends such as "yellow-brown".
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

WallMaterial guessWallMaterial(const Volume &volume, Climate climate, Random random)
{
    using enum WallMaterial;
    const double draw = random.between(0, 1);
    const double brickShare = climate == Climate::Warm ? 0 : 0.14;
    switch (volume.use) {
    case BuildingUse::House:
    case BuildingUse::Shed:
        if (climate == Climate::Cold && draw > 0.2)
            return Wood;
        break;
    case BuildingUse::Office:
        if (volume.heightM > 45)
            return draw < 0.65 ? Glass : Concrete;
        return draw < 0.4 ? Stone : Plaster;
    case BuildingUse::Industry:
        return draw < 0.6 ? Metal : Concrete;
    case BuildingUse::Church:
    case BuildingUse::Monument:
        return Stone;
    case BuildingUse::Civic:
    case BuildingUse::Flats:
        break;
    }
    return draw < brickShare ? Brick : Plaster;
}

RoofMaterial guessRoofMaterial(const Volume &volume, Climate climate, Random random)
{
    using enum RoofShape;
    const RoofShape shape = volume.roof.shape;
    if (shape == Flat)
        return RoofMaterial::Membrane;
    if (volume.wallMaterial == WallMaterial::Glass)
        return RoofMaterial::Glass;
    if (shape == Dome || shape == Onion || shape == Round || shape == Skillion
        || volume.use == BuildingUse::Industry)
        return RoofMaterial::Metal;
    return random.chance(climate == Climate::Warm ? 0.03 : 0.36) ? RoofMaterial::Slate
                                                                 : RoofMaterial::Tiles;
}

QRgb shadeOf(const Swatches &swatches, Random random)
{
    const QRgb color = random.pick(swatches);
    const double gain = random.between(0.95, 1.04);
    return qRgb(int(qRed(color) * gain), int(qGreen(color) * gain), int(qBlue(color) * gain));
}

/// A part takes from its outline what it does not state.
struct InheritedTags {
    const Tags &own;
    const Tags &outline;

    std::string_view firstOf(std::initializer_list<std::string_view> keys) const
    {
        for (const Tags *tags : {&own, &outline}) {
            for (const std::string_view key : keys) {
                if (tags->has(key))
                    return (*tags)[key];
            }
        }
        return {};
    }
};

void finishWalls(Volume &volume, const InheritedTags &tags, Climate climate, std::uint64_t seed)
{
    const auto typical =
        typeOf(tags.own).material ? typeOf(tags.own).material : typeOf(tags.outline).material;
    volume.wallMaterial =
        wallMaterialNamed(
            tags.firstOf({"building:material", "building:facade:material", "material"}))
            .value_or(typical.value_or(guessWallMaterial(volume, climate, Random(~seed))));
    const auto color = colorNamed(tags.firstOf({"building:colour", "building:color", "colour"}));
    volume.wallColor = color
                           ? tamed(*color)
                           : shadeOf(wallSwatches(volume.wallMaterial, climate), Random(seed * 3));
}

void finishRoof(Volume &volume, const InheritedTags &tags, Climate climate, std::uint64_t seed)
{
    const RoofCovering covering =
        roofCoveringNamed(tags.firstOf({"roof:material", "building:roof:material"}))
            .value_or(RoofCovering{guessRoofMaterial(volume, climate, Random(seed * 5))});
    std::optional<QRgb> color =
        colorNamed(tags.firstOf({"roof:colour", "roof:color", "building:roof:colour"}));
    if (volume.form == Volume::Form::Sphere)
        color = volume.wallColor;
    if (!color)
        color = covering.color;
    volume.roof.material = covering.material;
    volume.roof.isColorTagged = color.has_value();
    volume.roof.color =
        color ? tamed(*color) : shadeOf(roofSwatches(covering.material, climate), Random(seed * 7));
}

} // namespace

void addFinishes(Draft &draft, Climate climate)
{
    const std::uint64_t seed = draft.building.id.seed();
    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        const InheritedTags tags{*draft.plans[i].mapped->tags, *draft.site->outline.tags};
        finishWalls(draft.building.volumes[i], tags, climate, seed);
        finishRoof(draft.building.volumes[i], tags, climate, seed);
    }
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
                            std::clamp(given.valueF(), 0.24F, brightest))
        .rgb();
}

} // namespace osm::buildings
