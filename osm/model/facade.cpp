#include "osm/model/facade.h"

#include "osm/base/random.h"

#include <array>
#include <vector>

namespace osm {
namespace {

FacadeVariant varied(const FacadeStyle &style, Random random)
{
    constexpr std::array paints{0x2f4a3aU, 0x3c5c46U, 0x5c2b25U, 0x4a3524U,
                                0x34495eU, 0x6b4c30U, 0x71837eU, 0x2a2c2eU};
    FacadeVariant variant{style};
    const double size = random.between(0.9, 1.14);
    variant.bayM *= size;
    variant.windowM *= size * (style.windowM < style.bayM ? random.between(0.9, 1.08) : 1);
    if (style.hood == Hood::Pediment && random.chance(0.5))
        variant.hood = Hood::Cornice;
    if (style.arch == Arch::Segment || style.arch == Arch::Pointed)
        variant.arch = random.chance(0.4) ? Arch(int(style.arch) - 1) : style.arch;
    if (style.arch == Arch::Round && style.hood != Hood::None && random.chance(0.7))
        variant.arch = Arch::None;
    if (random.chance(style.balconyShare))
        variant.balconyEvery = 1 + int(random.next() % 2) + int(style.isRusticated) * 2
                               + int(style.balcony == Balcony::Concrete);
    variant.hasShutters = random.chance(style.shutterShare);
    const bool isTimber = style.balcony == Balcony::Timber;
    variant.hasDarkFrames = random.chance(style.darkFrameShare);
    variant.paintColor = isTimber ? 0x54381f : random.pick(paints);
    return variant;
}

} // namespace

std::span<const FacadeStyle> facadeStyles()
{
    using enum Arch;
    using H = Hood;
    using U = Upright;
    using B = Balcony;
    // clang-format off
    static constexpr auto styles = std::to_array<FacadeStyle>({
        //                storey bay  window sill head  arch    recess surround panes cornice rustic hood        upright      balcony     shares
        {"cottage",       2.45, 3.1, 1.2,  0.33, 0.80, None,    0.13, 0.07, 2, 1, 0,    false, H::None,     U::None,     B::None,     0,    0.3,  0.15},
        {"old town",      2.9,  2.5, 1.05, 0.30, 0.80, None,    0.12, 0.15, 2, 3, 0.28, false, H::None,     U::None,     B::None,     0,    0.45, 0.1},
        {"tenement",      3.4,  2.8, 1.2,  0.25, 0.82, None,    0.20, 0.16, 2, 2, 0.55, true,  H::Pediment, U::None,     B::Iron,     0.45, 0,    0.2},
        {"brick terrace", 2.9,  2.4, 1.05, 0.27, 0.82, Segment, 0.14, 0,    3, 4, 0.2,  false, H::None,     U::None,     B::None,     0,    0,    0.05},
        {"timber",        2.45, 2.9, 1.15, 0.33, 0.82, None,    0.05, 0.13, 2, 3, 0,    false, H::Cornice,  U::None,     B::None,     0,    0,    0},
        {"alpine",        2.75, 3.1, 1.1,  0.33, 0.77, None,    0.26, 0,    2, 2, 0,    false, H::None,     U::None,     B::Timber,   0.8,  0.6,  0.85},
        {"mediterranean", 3.0,  2.5, 1.05, 0.26, 0.80, None,    0.18, 0.17, 2, 3, 0.3,  false, H::None,     U::None,     B::Iron,     0.8,  0.6,  0.25},
        {"slab",          2.9,  3.3, 2.0,  0.33, 0.82, None,    0.12, 0,    3, 1, 0,    false, H::None,     U::None,     B::Concrete, 0.85, 0,    0.1},
        {"office",        3.5,  2.2, 1.55, 0.20, 0.86, None,    0.30, 0,    1, 1, 0,    false, H::None,     U::None,     B::None,     0,    0,    1},
        {"curtain wall",  3.6,  1.6, 1.6,  0.24, 0.98, None,    0.06, 0,    1, 1, 0,    false, H::None,     U::None,     B::None,     0,    0,    0.6},
        {"warehouse",     5.5,  5.0, 3.4,  0.55, 0.84, None,    0.12, 0,    5, 2, 0,    false, H::None,     U::Pilaster, B::None,     0,    0,    0.7},
        {"farm",          4.0,  3.6, 0.8,  0.48, 0.68, None,    0.06, 0.10, 3, 2, 0,    false, H::None,     U::None,     B::None,     0,    0,    0},
        {"shed",          3.0,  4.0, 0.8,  0.50, 0.76, None,    0.06, 0.06, 2, 1, 0,    false, H::None,     U::None,     B::None,     0,    0,    0.3},
        {"church",        16,   5.4, 1.9,  0.28, 0.84, Pointed, 0.45, 0.22, 3, 8, 0.4,  false, H::None,     U::Buttress, B::None,     0,    0,    1},
        {"tower",         8,    5.0, 0.7,  0.45, 0.74, Round,   0.45, 0.15, 1, 1, 0.4,  false, H::None,     U::None,     B::None,     0,    0,    1},
        {"palace",        4.6,  3.7, 1.5,  0.20, 0.76, None,    0.28, 0.22, 2, 4, 0.85, true,  H::Pediment, U::Pilaster, B::None,     0,    0,    0.15},
        {"museum",        13,   4.4, 1.7,  0.26, 0.66, Round,   0.50, 0.26, 3, 5, 1.5,  false, H::Cornice,  U::Column,   B::None,     0,    0,    1},
    });
    // clang-format on
    static_assert(styles.size() == std::size_t(FacadeFamily::Museum) + 1);
    return styles;
}

const FacadeVariant &variantOf(FacadeFamily family, int index)
{
    static const std::vector<FacadeVariant> variants = [] {
        std::vector<FacadeVariant> all;
        for (const FacadeStyle &style : facadeStyles()) {
            for (int i = 0; i < FacadeVariant::count; ++i)
                all.push_back(varied(style, Random(all.size())));
        }
        return all;
    }();
    return variants[std::size_t(family) * FacadeVariant::count + std::size_t(index)];
}

} // namespace osm
