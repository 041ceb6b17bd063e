#include "scene/meshers/molds.h"

#include "osm/base/random.h"
#include "scene/materials/roof_accent.h"
#include "scene/meshers/block_mesh.h"
#include "scene/meshers/figure_mesh.h"
#include "scene/meshers/tree_mesh.h"

namespace scene {

namespace {

/// Places among molds().
enum MoldIndex : std::size_t {
    FirstBlock = std::size_t(osm::TreeKind::Palm) + 1,
    SignalLamp = FirstBlock + 3,
    Headlights,
    FirstFitting,
    FirstActor = FirstFitting + std::size_t(Fitting::Skylight) + 1
};

Mold figureMold(std::string_view name, const osm::Figure &figure)
{
    Mold mold{QString::fromUtf8(name),
              Mold::Family::Figure,
              {meshFigure(figure, true), meshFigure(figure, false)}};
    mold.isMirrored = false;
    // A second mesh costs a draw call, so it must save enough.
    if (mold.meshes[0].triangleCount() < mold.meshes[1].triangleCount() + 40)
        mold.meshes.pop_back();
    if (figure.empty())
        mold.meshes.clear();
    if (std::ranges::any_of(figure, [](const osm::Part &part) {
            return part.motion != osm::Motion::Still || part.finish == osm::Finish::Headlight;
        }))
        mold.decal = meshDecal(figure);
    return mold;
}

std::vector<Mold> makeMolds()
{
    using enum Mold::Family;
    std::vector<Mold> all;
    for (const osm::TreeType &type : osm::treeTypes()) {
        const auto kind = osm::TreeKind(all.size());
        Mold &mold = all.emplace_back(QString::fromUtf8(type.name), Tree);
        mold.hasProxy = kind != osm::TreeKind::Palm;
        for (int detail = 0; detail <= int(TreeDetail::Speck); ++detail)
            mold.meshes.push_back(treeMesh(kind, TreeDetail(detail)));
    }
    all.push_back({"flat block", Block, {blockMesh(false)}});
    all.push_back({"pitched block", Block, {blockMesh(true)}});
    all.push_back({"ball block", Block, {ballMesh()}});
    all.push_back(figureMold("signal lamp", {osm::parts::plate({0, osm::signalFaceM, 0}, {0, 1, 0},
                                                               0.125, osm::parts::white)
                                                 .of(osm::Finish::Glow)}));
    all.push_back(
        figureMold("headlights",
                   {osm::parts::box({0, 1, -0.3}, {1.8, 0.1, 0.1}, 0).of(osm::Finish::Headlight)}));
    for (const FittingType &type : fittingTypes())
        all.push_back(figureMold(type.name, type.figure));
    for (const osm::ActorType &type : osm::actorTypes())
        all.push_back(figureMold(type.name, type.figure));
    for (const osm::PropKind &kind : osm::propCatalog())
        all.emplace_back(figureMold(kind.name, kind.figure)).isMirrored =
            kind.rangeM > streetRangeM;
    for (Mold &mold : all)
        mold.bounds = mold.meshes.empty() ? Bounds() : mold.meshes.front().bounds();
    all[Headlights].bounds = all[Headlights].decal.bounds();
    return all;
}

/// For a range at the lowest quality.
float rankOf(double rangeM)
{
    return float(lowestThinningM / rangeM);
}

Placement placementOf(const osm::Actor &actor, const osm::Stance &coach)
{
    constexpr double gravityMps2 = 9.81;
    constexpr double repeatM = 6900; // a whole number of strides and of pedal turns
    const osm::ActorType &type = typeOf(actor.kind);
    const double cornering = actor.speedMps * actor.speedMps * actor.bendPerM / gravityMps2;
    // A cyclist leans into a bend, and a body on springs a little out of it.
    const double lean = actor.kind == osm::ActorKind::Cyclist ? 1.3
                        : actor.kind <= osm::ActorKind::Bus   ? -0.1
                                                              : 0;
    const double gait = actor.kind == osm::ActorKind::Walker
                            ? std::min(actor.speedMps / 1.2, 1.2)
                            : std::clamp(0.6 * type.lengthM * actor.bendPerM, -0.6, 0.6);
    return {actor.isSeenFromWithin ? Headlights : FirstActor + std::size_t(actor.kind),
            coach.position,
            Vec3{1, 1, 1} * actor.size,
            -bearingDeg(coach.forward.xy()),
            Color::fromSrgb(actor.tint),
            rankOf(type.rangeM * (actor.id == osm::Actor::ownId ? 3 : 1)),
            {std::clamp(lean * cornering, -0.45, 0.45),
             actor.kind == osm::ActorKind::Walker
                 ? 0
                 : coach.forward.z / std::max(length(coach.forward.xy()), 0.1)},
            float(std::fmod(actor.traveledM, repeatM)),
            float(gait)};
}

Placement placementOf(const osm::Tree &tree)
{
    osm::Random random(tree.seed);
    const double warmth = random.between(-1, 1);
    const Color tint{float(1 + 0.16 * warmth), 1, float(1 - 0.15 * warmth)};
    const double width = tree.crownRadiusM / typeOf(tree.kind).crownRadius;
    return {std::size_t(tree.kind),           tree.foot,
            {width, width, tree.heightM},     random.between(0, 360),
            tint * random.between(0.72, 1.1), tree.isInWood ? float(random.between(0.01, 1.2)) : 0};
}

Placement placementOf(const osm::Block &block)
{
    constexpr double rankM = 0.6; // it goes when it is about a pixel
    const Color roof = Color::fromSrgb(block.roofColor);
    const bool isPitched = block.shape == osm::Block::Shape::Pitched;
    const Color lit = accented(roof, {isPitched ? 0.8 : 1, block.heightM, isPitched}, 1);
    return {FirstBlock + std::size_t(block.shape),
            atHeight(block.box.center, block.groundM + block.minHeightM),
            {block.box.halfWidthM, block.box.halfLengthM, block.heightM - block.minHeightM},
            -bearingDeg(block.box.axis),
            {Color::fromSrgb(block.wallColor).packed(), roof.packed(), lit.packed()},
            float(rankM / (std::sqrt(block.box.areaM2()) + block.heightM / 2))};
}

} // namespace

bool Mold::tints(const Paint &paint) const
{
    if (family == Family::Figure)
        return finishOf(paint) >= osm::Finish::Tinted && finishOf(paint) <= osm::Finish::Leaves;
    return family == Family::Tree && int(paint.code) % evergreenCode != int(TreePart::Wood);
}

const std::vector<Mold> &molds()
{
    static const std::vector<Mold> all = makeMolds();
    return all;
}

std::array<Vec3, 3> Placement::axes() const
{
    const Vec2 level = osm::directionOf(-turnDeg);
    const Vec3 ahead = normalized(atHeight(level, slope.y));
    const Vec3 up = normalized(cross(atHeight(-leftOf(level), slope.x), ahead));
    return {cross(ahead, up), ahead, up};
}

bool Placement::isOfStreet() const
{
    return rank >= rankOf(streetRangeM);
}

Placement placementOf(Fitting fitting, const Vec3 &foot, Vec2 facing, const Vec3 &scale, Color tint,
                      double aboveGroundM)
{
    return {.mold = FirstFitting + std::size_t(fitting),
            .position = foot,
            .scale = scale,
            .turnDeg = -bearingDeg(facing),
            .tint = tint,
            .rank = rankOf(fittingTypes()[std::size_t(fitting)].rangeM),
            .aboveGroundM = float(std::max(aboveGroundM, 0.0))};
}

std::vector<Placement> placementsOf(std::span<const osm::Tree> trees)
{
    std::vector<Placement> placements;
    placements.reserve(trees.size());
    for (const osm::Tree &tree : trees)
        placements.push_back(placementOf(tree));
    return placements;
}

std::vector<Placement> placementsOf(std::span<const osm::Prop> props)
{
    std::vector<Placement> placements;
    for (const osm::Prop &prop : props) {
        const std::size_t row = prop.kind - osm::propCatalog().data();
        if (!prop.kind->figure.empty())
            placements.push_back({FirstActor + osm::actorTypes().size() + row, prop.foot,
                                  prop.scale, -prop.bearingDeg, Color::fromSrgb(prop.tint),
                                  rankOf(prop.kind->rangeM), prop.slope});
    }
    return placements;
}

std::vector<Placement> placementsOf(const osm::Bustle &bustle)
{
    constexpr std::array lampColors{0xff2412U, 0xffa400U, 0x16f078U};
    static const float lampRank = rankOf(osm::propKind("traffic_signal").rangeM);
    std::vector<Placement> placements;
    for (const osm::Actor &actor : bustle.actors) {
        if (actor.isSeenFromWithin && actor.kind == osm::ActorKind::Walker)
            continue;
        for (const osm::Stance &coach : actor.coaches)
            placements.push_back(placementOf(actor, coach));
    }
    for (const auto &[foot, bearingDeg, color] : bustle.lights)
        placements.push_back({SignalLamp,
                              foot + Vec3{0, 0, osm::signalLampsM[std::size_t(color)]},
                              {1, 1, 1},
                              -bearingDeg,
                              Color::fromSrgb(lampColors[std::size_t(color)]),
                              lampRank});
    return placements;
}

std::vector<Placement> placementsOf(const osm::Massing &massing)
{
    std::vector<Placement> placements;
    placements.reserve(massing.blocks.size());
    for (const osm::Block &block : massing.blocks)
        placements.push_back(placementOf(block));
    return placements;
}

} // namespace scene
