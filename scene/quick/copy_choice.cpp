#include "scene/quick/copy_choice.h"

#include <algorithm>

namespace scene {
namespace {

/// Which of a mold's meshes suits a distance.
std::size_t simplicityAt(double distanceM, const Mold &mold, const Look &look)
{
    if (mold.family == Mold::Family::Tree)
        return (distanceM >= look.fineLeavesM()) + (distanceM > look.detailM)
               + (distanceM > look.tuftsM()) + (distanceM > look.thinningM());
    return distanceM > 22 + look.detailM / 6 + 3 * mold.bounds.max.z ? mold.meshes.size() - 1 : 0;
}

/// Those that have not shrunk away, and a few more so that the number seldom changes.
std::size_t countAt(double distanceM, const Copies &group, const Look &look)
{
    constexpr std::size_t step = 4;
    if (group.instances.size() <= step || group.highestRank * distanceM <= look.thinningM())
        return group.instances.size();
    const auto end = std::ranges::upper_bound(
        group.instances, look.thinningM() / std::max(distanceM, 1.0), {}, &Instance::rank);
    return std::min(group.instances.size(),
                    (std::size_t(end - group.instances.begin()) + step - 1) / step * step);
}

/// Seen at a grazing angle, the rows of a group's blocks fall on the same pixels, and a few of the
/// largest cover them.
std::size_t mostBlocksOf(const Copies &group, double distanceM, const Culling &culling)
{
    constexpr double blocksPerRow = 36;
    constexpr double rowPx = 1.5;
    constexpr double houseM = 12;
    const Vec3 size = group.bounds.max - group.bounds.min;
    const double grade = std::abs(culling.eye.z - group.bounds.min.z) / distanceM;
    const double spreadM = size.x * grade + std::max(0.0, size.z - houseM);
    return std::size_t(blocksPerRow
                       * (1 + spreadM * culling.frustum.focalLengthPx() / distanceM / rowPx));
}

} // namespace

void chooseCopies(const Copies &group, Detail detail, const Culling &culling,
                  std::span<Batch::Choice> choices)
{
    // Culling one copy costs about as much as drawing this many triangles.
    constexpr std::size_t worthCulling = 100;
    const double distanceM = culling.frustum.distanceTo(group.bounds);
    if (group.lowestRank * distanceM > culling.look.thinningM()
        || !culling.isInRing(group.bounds, detail))
        return;
    const Mold &mold = molds()[group.mold];
    // The shadow of a small thing is lost in the distance.
    const double castsM =
        detail != Detail::Roofscape
            ? 0
            : Culling::cascadeReachM / (mold.family == Mold::Family::Figure ? 3 : 1);
    const auto casts = [&](const Bounds &bounds, double awayM) {
        return awayM < castsM && culling.castsIntoView(bounds);
    };
    const auto add = [&](std::size_t index, std::span<const Instance> run, bool castsShadows) {
        Batch::Choice &choice = choices[index];
        choice.runs.push_back(run);
        choice.castsShadows |= castsShadows;
        choice.isInner = choice.isInner && culling.isInner(group.bounds);
    };

    const bool groupCasts = casts(group.bounds, distanceM);
    if (!groupCasts && !culling.sees(group.bounds))
        return;
    std::span copies(group.instances.data(), countAt(distanceM, group, culling.look));
    if (mold.family == Mold::Family::Block)
        copies = copies.first(
            std::min(copies.size(), mostBlocksOf(group, std::max(distanceM, 1.0), culling)));
    if (const std::size_t simplicity = simplicityAt(distanceM, mold, culling.look);
        mold.meshes[simplicity].triangleCount() < worthCulling || distanceM > culling.look.detailM)
        return add(simplicity, copies, groupCasts);

    // A bare tree is all twigs, which only its finest mesh has, so it keeps that for longer.
    const bool isBare = mold.family == Mold::Family::Tree && !culling.areTreesInLeaf;
    for (const Instance &copy : copies) {
        const Vec3 foot = copy.foot();
        const Bounds bounds{foot - atHeight(group.reach.xy(), 0), foot + group.reach};
        const double awayM = distance(foot, culling.eye);
        const std::size_t simplicity = simplicityAt(isBare ? distanceM : awayM, mold, culling.look);
        const bool isSeen = culling.sees(bounds);
        const bool copyCasts = groupCasts && casts(bounds, awayM);
        if (mold.hasProxy && !isBare && simplicity == 0 && awayM >= culling.look.fineShadowsM()) {
            if (isSeen)
                add(mold.meshes.size(), {&copy, 1}, false);
            if (copyCasts)
                add(1, {&copy, 1}, true);
        } else if (isSeen || copyCasts) {
            add(simplicity, {&copy, 1}, copyCasts);
        }
    }
}

} // namespace scene
