#pragma once

#include <QRgb>

#include <cstdint>
#include <span>
#include <string_view>

namespace osm {

enum class FacadeFamily {
    Cottage,
    OldTown,
    Tenement,
    Terrace,
    Timber,
    Alpine,
    Mediterranean,
    Slab,
    Office,
    CurtainWall,
    Warehouse,
    Farm,
    Shed,
    Church, ///< from here on, they are floodlit at night

    Tower,
    Palace,
    Museum,
};

enum class Arch { None, Segment, Round, Pointed };
enum class Balcony { None, Iron, Timber, Concrete };
/// What stands over a window.
enum class Hood { None, Cornice, Pediment };
/// What stands between two bays.
enum class Upright { None, Pilaster, Column, Buttress };

/// How the walls of one family are composed.
struct FacadeStyle {
    std::string_view name;
    double storeyM = 3; ///< where no tag counts the storeys
    double bayM = 3;
    double windowM = 1.2; ///< its width
    double sill = 0.3;    ///< in storeys, as is the head
    double head = 0.8;
    Arch arch = Arch::None;
    double recessM = 0.15;
    double surroundM = 0;
    int panesAcross = 2;
    int panesHigh = 1;
    double corniceM = 0; ///< with one, there is also a course above the ground floor
    bool isRusticated = false;
    Hood hood = Hood::None;
    Upright upright = Upright::None;
    Balcony balcony = Balcony::None;
    double balconyShare = 0; ///< of the variants, as are the next two
    double shutterShare = 0;
    double darkFrameShare = 0;
};

/// In the order of FacadeFamily.
std::span<const FacadeStyle> facadeStyles();

/// A style with all its choices made. Each building has one of a few for its family.
struct FacadeVariant : FacadeStyle {
    static constexpr int count = 16;

    int balconyEvery = 0; ///< bays; 0 for none
    bool hasShutters = false;
    bool hasDarkFrames = false;
    QRgb paintColor = 0; ///< of shutters and doors

    /// However tall a storey is.
    double tallestWindowM() const { return windowM * (panesHigh > 4 ? 5 : 2.3); }
};

const FacadeVariant &variantOf(FacadeFamily family, int index);

} // namespace osm
