#pragma once

#include "osm/model/figure.h"
#include "osm/model/osm_id.h"
#include "osm/model/tags.h"

#include <optional>

namespace osm {

/// One row of the catalog: all that the generator, the picture, the camera and the exports know of
/// a kind of prop. Several rows may share a name.
struct PropKind {
    enum class Placing {
        Own,    ///< by a rule of its own
        Exact,  ///< as mapped, and as high as it is tagged
        Aside,  ///< moved out of streets and walls
        OnPath, ///< the same, but it may block a path
        AtCurb, ///< beside its street, though it is often mapped on it
    };
    /// Unless `direction` is tagged.
    enum class Facing { Way, Along, Traffic, Any };
    /// Where its text goes. It is read from ahead.
    struct Panel {
        Vec3 center;
        Vec2 sizeM;
        QRgb ink = parts::white;
        bool isTwoSided = false;
        bool isLit = false;
        const char *text = nullptr; ///< unless it shows its name
    };

    std::string_view name;
    /// Any of them selects it. Each is one or more "key=value", with spaces between.
    std::vector<std::string_view> tags;
    Placing placing = Placing::Own;
    Facing facing = Facing::Way;
    double rangeM = 0; ///< from where it is seen, at the lowest quality
    Figure figure;     ///< empty for what is only paint or wire
    std::optional<Panel> panel;
    double lightM = 0; ///< how far it lights the ground at night
};

const std::vector<PropKind> &propCatalog();
/// The first row of that name, which must exist.
const PropKind &propKind(std::string_view name);
/// The first row that the tags select; null if none.
const PropKind *propKindOf(const Tags &tags);

/// The extent of the parts that reach down to the ground.
std::pair<Vec3, Vec3> baseOf(const PropKind &kind);

/// Something in the street that is neither building, tree nor barrier.
struct Prop {
    const PropKind *kind = nullptr;
    Vec3 foot;
    double bearingDeg = 0;   ///< of its front
    std::optional<OsmId> id; ///< unset if it is inferred
    QRgb tint = parts::white;
    QString text;
    Vec3 scale{1, 1, 1};
    Vec2 slope; ///< of the ground that it lies along, to its right and ahead

    /// From its figure's frame to the town's.
    Vec3 placeOf(const Vec3 &point) const;
};

/// The heights of a signal's lamps, from the red one down, and how far ahead they are.
constexpr std::array signalLampsM{3.14, 2.86, 2.58};
constexpr double signalFaceM = 0.23;
/// Where a tram's wire hangs.
constexpr double tramWireM = 5.35;

} // namespace osm
