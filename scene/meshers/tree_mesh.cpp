#include "scene/meshers/tree_mesh.h"

#include "osm/base/random.h"
#include "scene/meshers/solids.h"

#include <numbers>

namespace scene {
namespace {

/// How a kind of tree grows. Lengths are in its heights.
struct Habit {
    QRgb leaf = 0;
    QRgb bark = 0;
    double trunkRadius = 0;
    double belly = 0; ///< where the crown is widest, from its underside at 0 to its top at 1
    double taper = 0; ///< 0 for a dome, and 1 for a cone
    int boughs = 0;
    double tuftRadius = 0; ///< of the leaves at the end of a bough
    double tuftHeight = 1; ///< against its radius
    double climb = 0;      ///< how far a bough rises as it goes out by 1
    double clothed = 0;    ///< the share of a bough that has leaves
};

// clang-format off
/// In the order of TreeKind.
constexpr auto habits = std::to_array<Habit>({
    // leaf    bark      trunk  belly taper boughs tuft  height climb clothed
    {0x5c7a3c, 0x54483c, 0.021, 0.35, 0.25, 38,   0.088, 0.8,   0.8,  0.1},
    {0x527038, 0x5c5244, 0.029, 0.38, 0,    30,   0.115, 0.62,  0.55, 0},
    {0x6d8847, 0xcfccc0, 0.013, 0.4,  0.35, 36,   0.06,  1.6,   1.1,  0.2},
    {0x5a7a42, 0x6b6456, 0.016, 0.35, 0.3,  44,   0.046, 1.7,   3,    0.3},
    {0x6b7d55, 0x5a5046, 0.04,  0.4,  0,    24,   0.135, 0.7,   0.6,  0},
    {0x34502f, 0x54463a, 0.014, 0.25, 0.55, 60,   0.036, 2,     2.5,  0.4},
    {0x35553a, 0x4a3c32, 0.016, 0.08, 1,    84,   0.036, 0.55, -0.3,  0.75},
    {0x456339, 0x7d563c, 0.018, 0.4,  0.1,  22,   0.085, 0.45,  0.3,  0.1},
    {0x527536, 0x7a6c58, 0.021},
});
// clang-format on

class TreeGrower {
public:
    TreeGrower(osm::TreeKind kind, TreeDetail detail)
        : m_type(typeOf(kind)),
          m_habit(habits.at(std::size_t(kind))),
          m_detail(detail),
          m_random(std::uint64_t(kind) + 11)
    {
    }

    Mesh tree()
    {
        constexpr std::array leafCounts{6500, 720, 170};
        addCore();
        if (m_detail < TreeDetail::Speck)
            addLimb({0, 0, -0.05}, {0.008, 0, m_type.isEvergreen ? 0.93 : 0.7},
                    m_habit.trunkRadius * 1.15, 0.12, isNear() ? 7 : 3);
        if (m_detail > TreeDetail::Tufts)
            return std::move(m_mesh);
        std::vector<Bough> boughs(std::size_t(m_habit.boughs));
        for (int i = 0; Bough & bough : boughs)
            bough = boughAt(i++);
        // The coarse leaves come first, so that all meshes have the same ones.
        for (int i = 0; i < leafCounts[std::size_t(m_detail)]; ++i)
            addLeaf(boughs[std::size_t(i) % boughs.size()], i < leafCounts[2] ? TreePart::Tuft
                                                            : i < leafCounts[1]
                                                                ? TreePart::Leaf
                                                                : TreePart::FineLeaf);
        for (std::size_t i = 0; isNear() && i < boughs.size(); ++i)
            addWood(boughs[i], osm::Random(i));
        return std::move(m_mesh);
    }

    Mesh palm()
    {
        const Vec3 heart{0.025, 0, 0.84};
        addLimb({0, 0, -0.05}, heart, m_habit.trunkRadius, 0.75, isNear() ? 7 : 3);
        const int count = std::array{30, 30, 30, 15, 6}[std::size_t(m_detail)];
        for (int i = 0; i < count; ++i)
            addFrond(heart, osm::directionOf(goldenDeg * i),
                     osm::mix(1.25, -0.35, (i + 0.5) / count));
        return std::move(m_mesh);
    }

private:
    static constexpr double goldenDeg = 137.508;

    struct Bough {
        Vec3 root;
        Vec3 tip;
        double tuftRadius = 0;
    };

    bool isNear() const { return m_detail <= TreeDetail::Leaves; }
    double heightAt(double up) const { return osm::mix(m_type.crownBase, 1.0, up); }

    double radiusAt(double up) const
    {
        const double off =
            (up - m_habit.belly) / (up < m_habit.belly ? m_habit.belly : 1 - m_habit.belly);
        return m_type.crownRadius
               * osm::mix(std::sqrt(std::max(0.0, 1 - off * off)), 1 - off,
                          off < 0 ? 0 : m_habit.taper);
    }

    Vec3 anyDirection()
    {
        const double up = m_random.between(-1, 1);
        return atHeight(osm::directionOf(m_random.between(0, 360)) * std::sqrt(1 - up * up), up);
    }

    Paint paintOf(Color color, TreePart part) const
    {
        return {color, float(int(part) + (m_type.isEvergreen ? evergreenCode : 0))};
    }

    /// Darker deep in the crown, and under it.
    Color foliageAt(const Vec3 &point) const
    {
        const double up =
            std::clamp((point.z - m_type.crownBase) / (1 - m_type.crownBase), 0.0, 1.0);
        const double out = std::min(1.0, length(point.xy()) / (radiusAt(up) + 0.01) + up * up);
        return Color::fromSrgb(m_habit.leaf)
               * (osm::mix(0.4, 1.0, out * out) * osm::mix(0.62, 1.1, up));
    }

    static void anchor(Vertex &vertex, const Vec3 &middle)
    {
        const auto [x, y, z] = toRenderAxes(fromRenderAxes(vertex.position) - middle);
        vertex.uv = {x, y};
        vertex.paint.detail[0] = z;
    }

    /// All that there is of the crown from afar.
    void addCore()
    {
        const auto pointAt = [&](double aroundDeg, double band) {
            // A cone has its bands low down, where it bends.
            const double up =
                osm::mix((1 - std::cos(std::numbers::pi * band)) / 2, band * band, m_habit.taper);
            const double lumps = std::sin(osm::radians(3 * aroundDeg) + 9 * up)
                                 * std::sin(osm::radians(2 * aroundDeg) - 7 * up + 1);
            return atHeight(osm::directionOf(aroundDeg) * (radiusAt(up) * (0.95 + 0.2 * lumps)),
                            heightAt(0.97 * up));
        };
        const bool isSpeck = m_detail == TreeDetail::Speck;
        addSkin(isSpeck ? 5 : 8, isSpeck ? 3 : 5, true, pointAt, paintOf({}, TreePart::Core),
                m_mesh);
        for (Vertex &vertex : m_mesh.vertices) {
            vertex.paint.color = foliageAt(fromRenderAxes(vertex.position)) * 0.8;
            anchor(vertex, {0, 0, heightAt(0.48 - 0.15 * m_habit.taper)});
        }
    }

    void addLimb(const Vec3 &from, const Vec3 &to, double radius, double tipShare, int sides)
    {
        const Vec3 axis = normalized(to - from);
        const Vec3 right = normalized(cross({0.01, 1, 0}, axis));
        const auto pointAt = [&](double aroundDeg, double up) {
            const Vec2 out = osm::directionOf(aroundDeg) * (radius * osm::mix(1.0, tipShare, up));
            return mix(from, to, up) + right * out.x + cross(axis, right) * out.y;
        };
        addSkin(sides, 1, false, pointAt, paintOf(Color::fromSrgb(m_habit.bark), TreePart::Wood),
                m_mesh);
    }

    Bough boughAt(int index)
    {
        const double up =
            0.04 + 0.9 * std::pow((index + 0.5) / m_habit.boughs, 1 + 0.5 * m_habit.taper);
        const double tuft = m_habit.tuftRadius * m_random.between(0.75, 1.25)
                            * osm::mix(1.0, 1.2 - up, m_habit.taper);
        const double reach =
            std::max(0.004, radiusAt(up) * m_random.between(0.8, 1.12) - 0.7 * tuft);
        const Vec3 tip = atHeight(
            osm::directionOf(goldenDeg * index + m_random.between(-20, 20)) * reach, heightAt(up));
        // A broad crown forks low down, where a conifer keeps its stem.
        const double fork = 0.9 * m_type.crownBase;
        const double root = std::clamp(tip.z - m_habit.climb * reach, fork, 0.92);
        return {{0, 0, m_type.isEvergreen ? root : osm::mix(fork, root, 0.55)}, tip, tuft};
    }

    void addWood(const Bough &bough, osm::Random random)
    {
        const Vec3 knee =
            mix(bough.root, bough.tip, 0.55) - Vec3{0, 0, 0.07 * distance(bough.root, bough.tip)};
        const double radius = m_habit.trunkRadius * (0.42 - 0.4 * bough.root.z);
        if (m_type.isEvergreen && m_habit.boughs > 40)
            return;
        addLimb(bough.root, knee, radius, 0.6, 3);
        // Each twig is one sliver.
        for (int twig = 0; twig < (m_detail == TreeDetail::FineLeaves ? 34 : 4); ++twig) {
            const Vec3 out{random.between(-1, 1), random.between(-1, 1), random.between(-0.5, 1.1)};
            const Vec3 from = mix(knee, bough.tip, twig == 0 ? 0 : random.between(0, 0.9));
            const Vec3 to = bough.tip + out * (twig == 0 ? 0 : bough.tuftRadius);
            const Vec3 side = normalized(cross(to - from, {out.y, out.z, out.x}))
                              * (twig == 0 ? 0.6 * radius : 0.0013);
            m_mesh.addFace(
                {from - side, from + side, to},
                paintOf(Color::fromSrgb(twig == 0 ? m_habit.bark : 0x54463c), TreePart::Wood));
        }
    }

    void addLeaf(const Bough &bough, TreePart part)
    {
        const double size = 0.029 * std::sqrt(m_type.crownRadius * (1 - m_type.crownBase))
                            * m_random.between(0.75, 1.3);
        const Vec3 fromTuft = anyDirection() * std::pow(m_random.between(0, 1), 0.35);
        const Vec3 middle =
            mix(bough.tip, bough.root, m_random.between(0, m_habit.clothed))
            + Vec3{fromTuft.x, fromTuft.y, fromTuft.z * m_habit.tuftHeight} * bough.tuftRadius;
        const Vec3 outward = normalized(
            middle - Vec3{0, 0, osm::mix(heightAt(0.3), middle.z - 0.05, m_habit.taper)});
        const Vec3 facing = normalized(outward * 0.6 + anyDirection() + Vec3{0, 0, 0.4});
        // Needles lie along their bough, in long sprays.
        const double stretch = 1 + m_habit.clothed;
        const Vec3 heading =
            anyDirection() + normalized(bough.tip - bough.root) * (3 * m_habit.clothed);
        const Vec3 along = normalized(heading - facing * dot(heading, facing)) * size;
        const Vec3 across = cross(facing, along) * 0.85;
        const Vec3 normal = normalized(outward * 0.7 + fromTuft * 0.6 + facing * 0.45);
        const Color color =
            foliageAt(middle) * (m_random.between(0.85, 1.2) * (1 + 0.25 * fromTuft.z));
        const auto first = std::uint32_t(m_mesh.vertices.size());
        for (const Vec3 &corner :
             {along * (1.2 * stretch), across - along * 0.6, -across - along * 0.6}) {
            m_mesh.addVertex(middle + corner, normal, paintOf(color, part));
            anchor(m_mesh.vertices.back(), middle);
        }
        m_mesh.addTriangle(first, first + 1, first + 2);
    }

    /// An arch of leaflets; from afar, of a few broad ones.
    void addFrond(const Vec3 &heart, Vec2 out, double climb)
    {
        const int steps = std::array{20, 9, 4, 2, 1}[std::size_t(m_detail)];
        const Paint paint =
            paintOf(Color::fromSrgb(m_habit.leaf) * (0.7 + 0.3 * climb), TreePart::Frond);
        const auto spineAt = [&](int step) {
            const double t = double(step) / steps;
            return heart
                   + atHeight(out * (t * std::cos(0.75 * climb)),
                              0.95 * t * std::sin(climb) - 0.45 * t * t)
                         * m_type.crownRadius;
        };
        for (int step = 0; step < steps; ++step) {
            const double width = 0.015 + 0.05 * std::sin(std::numbers::pi * (step + 0.5) / steps);
            for (const double side : {-1, 1}) {
                const Vec3 tip =
                    spineAt(step + 1) + atHeight(leftOf(out) * (side * width), -0.45 * width);
                const Vec3 from = spineAt(side > 0 ? step : step + 1);
                const Vec3 to = spineAt(side > 0 ? step + 1 : step);
                m_mesh.addFace({from, to, tip}, paint);
                if (m_detail > TreeDetail::Tufts)
                    m_mesh.addFace({to, from, tip}, paint);
            }
        }
    }

    const osm::TreeType &m_type;
    const Habit &m_habit;
    TreeDetail m_detail;
    osm::Random m_random;
    Mesh m_mesh;
};

} // namespace

Mesh treeMesh(osm::TreeKind kind, TreeDetail detail)
{
    TreeGrower grower(kind, detail);
    return kind == osm::TreeKind::Palm ? grower.palm() : grower.tree();
}

Mesh withLeavesGrown(Mesh tree)
{
    for (Vertex &vertex : tree.vertices) {
        const auto part = TreePart(int(vertex.paint.code) % evergreenCode);
        const float size = part == TreePart::Core                             ? 0.72F
                           : part == TreePart::Tuft || part == TreePart::Leaf ? 2.15F
                                                                              : 1;
        const std::array offset{vertex.uv[0], vertex.uv[1], vertex.paint.detail[0]};
        for (std::size_t axis = 0; axis < offset.size() && size != 1; ++axis)
            vertex.position[axis] += offset[axis] * (size - 1);
    }
    return tree;
}

} // namespace scene
