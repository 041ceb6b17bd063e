#include "osm/generate/props/shop_fronts.h"

#include "osm/base/random.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/building_type.h"

#include <map>

namespace osm {

namespace {

constexpr double signPitchM = 0.75; ///< between the rows of a crowded front
constexpr int mostSignRows = 5;

/// A wall that can be walked up to, and the signs that it has so far.
struct Front {
    Volume *volume = nullptr;
    Wall *wall = nullptr;
    std::size_t building = 0;
    std::array<std::vector<std::pair<double, double>>, mostSignRows> takenM{};

    Vec2 pointAt(double alongM) const
    {
        return mix(wall->from, wall->to, alongM / wall->lengthM());
    }
    double gapM(Vec2 point) const { return distanceToSegment(point, wall->from, wall->to); }
    double floorM() const
    {
        return volume->floorM - volume->storeysBelow(*wall) * volume->storeyM();
    }

    /// The middle of a free stretch, as near to the wanted place as may be.
    std::optional<double> roomFor(double widthM, double wantedM, int row) const
    {
        constexpr double gapM = 0.15;
        const double halfM = widthM / 2 + gapM;
        const double lastM = wall->lengthM() - halfM;
        if (lastM < halfM)
            return {};
        std::vector<double> choicesM{std::clamp(wantedM, halfM, lastM)};
        for (const auto &[fromM, toM] : takenM[row])
            choicesM.insert(choicesM.end(), {fromM - halfM, toM + halfM});
        std::erase_if(choicesM, [&](double atM) {
            return atM < halfM || atM > lastM
                   || std::ranges::any_of(takenM[row], [&](const auto &taken) {
                          return atM + widthM / 2 > taken.first && atM - widthM / 2 < taken.second;
                      });
        });
        if (choicesM.empty())
            return {};
        return std::ranges::min(choicesM, {}, [&](double atM) { return std::abs(atM - wantedM); });
    }
};

struct Shop {
    OsmId id;
    const Tags *tags;
    Vec2 place;
};

class SignWriter {
public:
    explicit SignWriter(Furnishing &street) : m_street(street)
    {
        std::vector<Box> boxes;
        boxes.reserve(street.cell.buildings.size());
        for (const Building &building : street.cell.buildings)
            boxes.push_back(boundsOf(building.outline));
        m_index = BoxIndex(boxes);
    }

    void signShop(const Shop &shop);
    void number(const QString &text, OsmId id, Vec2 place);

private:
    std::vector<Front> &frontsOf(std::size_t index);
    /// Of the building that holds a place, or else of those near it.
    std::vector<Front *> frontsAt(Vec2 place, double reachM);
    void dress(const Shop &shop, Prop sign, Random &random);

    Furnishing &m_street;
    BoxIndex m_index;
    std::map<std::size_t, std::vector<Front>> m_fronts;
};

std::vector<Front> &SignWriter::frontsOf(std::size_t index)
{
    const auto [entry, isNew] = m_fronts.try_emplace(index);
    for (Volume &volume : m_street.cell.buildings[index].volumes) {
        if (!isNew || volume.form != Volume::Form::Walled || volume.minHeightM > 0
            || volume.wallHeightM() < 2.2)
            continue;
        for (Wall &wall : volume.walls) {
            if (!wall.isShared && !wall.isHidden && wall.lengthM() > 1.5)
                entry->second.push_back({&volume, &wall, index});
        }
    }
    return entry->second;
}

std::vector<Front *> SignWriter::frontsAt(Vec2 place, double reachM)
{
    std::vector<Front *> fronts;
    for (const bool mustHold : {true, false}) {
        for (const std::uint32_t i : m_index.touching(Box::around(place, mustHold ? 0 : reachM))) {
            if (mustHold && !contains(m_street.cell.buildings[i].outline, place))
                continue;
            for (Front &front : frontsOf(i)) {
                if (mustHold || front.gapM(place) < reachM)
                    fronts.push_back(&front);
            }
        }
        if (!fronts.empty())
            break;
    }
    return fronts;
}

void SignWriter::signShop(const Shop &shop)
{
    constexpr std::array boards{0x1f4434U, 0x6e1f1cU, 0x1d3557U, 0x26282bU,
                                0x5a3a22U, 0x9a3b1eU, 0x245c66U, 0x4b2a4fU};
    const PropKind &kind = propKind("shop_sign");
    const QString name = shop.tags->text("name").simplified();
    if (isUnderground(*shop.tags) && !shop.tags->isSet("indoor"))
        return m_street.report(shop.id, shop.place, Problem::Kind::OutOfSight, kind);

    struct Choice {
        Front *front = nullptr;
        int row = 0;
        double atM = 0;
        double widthM = 0;
        double cost = Box::infinity;
    } best;
    const double fullM = std::clamp(1.2 + 0.27 * double(name.size()), 2.4, 6.0);
    for (Front *front : frontsAt(shop.place, 15)) {
        const Wall &wall = *front->wall;
        const double wantedM = nearestFraction(shop.place, wall.from, wall.to) * wall.lengthM();
        const double roomM = front->volume->eavesM() - front->floorM() - front->volume->storeyM();
        for (int row = 0; row < mostSignRows && row * signPitchM <= roomM + 0.01; ++row) {
            for (const double share : {1.0, 0.65}) {
                const double widthM = std::min(fullM * share, wall.lengthM() - 0.31);
                const std::optional<double> atM = front->roomFor(widthM, wantedM, row);
                const double cost = atM ? distance(shop.place, front->pointAt(*atM))
                                              + std::min(wall.streetM, 25.0) + 14 * row
                                              + 6 * (1 - widthM / fullM) + (wall.hasShops ? 0 : 3)
                                        : Box::infinity;
                if (cost < best.cost)
                    best = {front, row, *atM, widthM, cost};
            }
        }
    }
    if (!best.front)
        return m_street.report(shop.id, shop.place, Problem::Kind::NoRoom, kind);

    Front &front = *best.front;
    front.takenM[best.row].emplace_back(best.atM - best.widthM / 2, best.atM + best.widthM / 2);
    front.wall->hasShops = true;
    const Vec2 place = front.pointAt(best.atM);
    // Over the shop window, and over people's heads.
    double heightM = std::max(front.floorM() + std::min(0.87 * front.volume->storeyM(), 4.6),
                              m_street.cell.terrain.heightAt(place) + 2.5);
    for (const Wall::Opening &opening : front.wall->openings) {
        if (std::abs(best.atM - (opening.fromM + opening.toM) / 2)
            < (best.widthM + opening.toM - opening.fromM) / 2)
            heightM = std::max(heightM, opening.ceilingM + 0.35);
    }
    heightM = std::min(heightM + best.row * signPitchM, front.volume->eavesM() - 0.3);
    Random random(shop.id.seed());
    const Prop sign{&kind,
                    atHeight(place, heightM),
                    bearingDeg(front.wall->outward()),
                    shop.id,
                    random.pick(boards),
                    name,
                    {best.widthM, 1, 1}};
    m_street.cell.props.push_back(sign);
    if (best.row == 0 && front.wall->openings.empty())
        dress(shop, sign, random);
}

void SignWriter::dress(const Shop &shop, Prop sign, Random &random)
{
    const Tags &tags = *shop.tags;
    const Vec2 outward = directionOf(sign.bearingDeg);
    const Vec2 place = sign.foot.xy();
    const bool servesFood =
        tags.isAnyOf("amenity", {"cafe", "restaurant", "ice_cream", "pub", "bar"})
        || tags.isAnyOf("shop", {"bakery", "greengrocer", "florist", "butcher", "deli"});
    const GroundPlan::Spot under = m_street.plan.at(place + outward * 1.3);
    if (random.chance(servesFood ? 0.85 : 0.25) && under.isOpen() && !under.isCarriageway()
        && sign.foot.z > m_street.cell.terrain.heightAt(place) + 2.45)
        m_street.cell.props.push_back({&propKind("awning"),
                                       sign.foot - Vec3{0, 0, 0.3},
                                       sign.bearingDeg,
                                       {},
                                       sign.tint,
                                       {},
                                       {sign.scale.x, 1, 0.7}});
    if (!tags.isSet("outdoor_seating")
        && (tags.has("outdoor_seating") || tags["amenity"] != "cafe"))
        return;
    for (const double alongM : {-1.2, 1.2}) {
        for (const double outM : {2.1, 1.1}) {
            const Prop table{&propKind("cafe_table"),
                             atHeight(place + outward * outM + leftOf(outward) * alongM, 0),
                             sign.bearingDeg,
                             {},
                             random.chance(0.5) ? sign.tint : parts::white};
            if (m_street.place(table, {}))
                break;
        }
    }
}

void SignWriter::number(const QString &text, OsmId id, Vec2 place)
{
    const std::vector<Front *> fronts = frontsAt(place, 1);
    if (fronts.empty())
        return;
    const bool isOwn = id == m_street.cell.buildings[fronts.front()->building].id;
    const Front &front = *std::ranges::min(fronts, {}, [&](const Front *each) {
        return (isOwn ? 0 : 2 * each->gapM(place)) + each->wall->streetM / 2
               - (each->wall->hasDoor() ? 6 : 0);
    });
    const Wall &wall = *front.wall;
    double atM = wall.lengthM()
                 * (isOwn ? 0.5 : std::clamp(nearestFraction(place, wall.from, wall.to), 0.1, 0.9));
    double upM = std::min(0.91 * front.volume->storeyM(), 4.0);
    if (wall.hasShops) {
        atM = 0.2;
        upM = 1.9;
    }
    if (wall.openings.empty())
        m_street.cell.props.push_back({&propKind("house_number"),
                                       atHeight(front.pointAt(atM), front.floorM() + upM),
                                       bearingDeg(wall.outward()),
                                       id,
                                       parts::white,
                                       text,
                                       {std::clamp(0.3 * double(text.size()), 1.0, 2.5), 1, 1}});
}

} // namespace

void signFronts(const Clip &clip, Furnishing &street)
{
    SignWriter writer(street);
    Box reach = street.ground.bounds;
    for (const Building &building : street.cell.buildings) {
        if (const Box bounds = boundsOf(building.outline); bounds.intersects(street.cell.square))
            reach.join(bounds);
    }
    const auto isNamedShop = [](const Tags &tags) {
        return tags.has("name") && buildings::isShop(tags);
    };
    std::vector<Shop> places;
    for (const PointFeature &point : clip.points) {
        if (reach.contains(point.position))
            places.push_back({point.id, &point.tags, point.position});
    }
    for (const AreaFeature &area : clip.areas) {
        if ((isNamedShop(area.tags) || area.tags.has("addr:housenumber"))
            && boundsOf(area.polygons).intersects(street.cell.square.grown(1)))
            places.push_back({area.id, &area.tags, shapes::interiorPoint(area.polygons.front())});
    }
    for (const Shop &shop : places) {
        if (isNamedShop(*shop.tags))
            writer.signShop(shop);
    }
    for (const auto &[id, tags, place] : places) {
        // A shop or an office only repeats the address of its house.
        if (tags->has("addr:housenumber") && (tags->isSet("building") || !tags->has("name")))
            writer.number(tags->text("addr:housenumber"), id, place);
    }
}

} // namespace osm
