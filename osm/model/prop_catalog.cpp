#include "osm/model/actor.h"
#include "osm/model/prop.h"

namespace osm {

namespace {

using namespace parts;

constexpr QRgb timber = 0x96704a;
constexpr QRgb stone = 0xb5ad9c;
constexpr QRgb bronze = 0x4f6a5e;
constexpr QRgb red = 0xbb2a24;
constexpr QRgb yellow = 0xe8bd22;
constexpr QRgb green = 0x2c5a43;
constexpr QRgb blue = 0x1f4f9c;
constexpr QRgb chalk = 0xecebe4;
constexpr QRgb glazing = 0x8fa6ad;
constexpr Vec3 ahead{0, 1, 0};

// clang-format off
Figure benchAt(double y)
{
    return {box({0, y, 0.4}, {1.7, 0.45, 0.06}, timber),
            hull({{0.85, y - 0.24, 0.55}, {0.85, y - 0.19, 0.55}, {0.85, y - 0.26, 0.88}, {0.85, y - 0.31, 0.88}}, timber),
            box({0.7, y, -0.3}, {0.06, 0.4, 0.7}, iron).paired(),
            rod({0.7, y - 0.22, 0.4}, {0.7, y - 0.32, 0.85}, 0.03, iron, 3).paired().fine()};
}

Figure shelterAt(double x)
{
    return {box({x, -0.45, 2.3}, {3.4, 1.5, 0.1}, iron),
            box({x, -1.1, 0.25}, {3.1, 0.03, 1.9}, glazing).of(Finish::Glass),
            box({x + 1.58, -0.55, 0.25}, {0.1, 1.05, 1.8}, 0xd8c9a8).of(Finish::Board),
            post({x - 1.6, -1.1}, 2.3, 0.05, iron), post({x + 1.6, -1.1}, 2.3, 0.05, iron),
            post({x - 1.6, 0.1}, 2.3, 0.04, iron).fine(), box({x, -0.85, 0.45}, {2, 0.35, 0.06}, timber).fine()};
}

Figure stopPole(QRgb color)
{
    return {post({}, 2.9, 0.04, steel), rod({-0.03, 0, 2.75}, {0.03, 0, 2.75}, 0.26, yellow, 10),
            rod({-0.04, 0, 2.75}, {0.04, 0, 2.75}, 0.15, color, 10).fine(), box({0, 0, 1.2}, {0.12, 0.36, 0.6}, chalk),
            box({0, 0.06, 2.1}, {1.3, 0.04, 0.26}, color)};
}

Figure roadSign(int corners, double radiusM, double fieldM)
{
    return {post({}, 2.5, 0.035, steel), rod({0, 0.04, 2.3}, {0, 0.06, 2.3}, radiusM, red, corners),
            plate({0, 0.035, 2.3}, -ahead, radiusM, steel, corners), plate({0, 0.065, 2.3}, ahead, fieldM, chalk, corners)};
}

Figure signalHead()
{
    Figure figure{post({}, 3.3, 0.06, steel), box({0, 0.12, 2.4}, {0.32, 0.2, 0.92}, black),
                  box({0, 0.03, 2.34}, {0.48, 0.02, 1.04}, chalk).fine()};
    for (const double heightM : signalLampsM)
        figure.push_back(plate({0, signalFaceM - 0.008, heightM}, ahead, 0.1, iron, 8).fine());
    return figure;
}

Figure cycleStands()
{
    Figure figure;
    for (const double x : {0.4, 1.2}) {
        for (const double y : {-0.4, 0.4})
            figure.push_back(post({x, y}, 0.8, 0.028, steel, 3).paired());
        figure.push_back(rod({x, -0.42, 0.8}, {x, 0.42, 0.8}, 0.028, steel, 3).paired());
    }
    return figure;
}

Figure swing()
{
    return {rod({-1.6, 0, 2.3}, {1.6, 0, 2.3}, 0.07, timber),
            rod({1.6, 0, 2.3}, {1.9, 1, -0.3}, 0.07, timber).paired(), rod({1.6, 0, 2.3}, {1.9, -1, -0.3}, 0.07, timber).paired(),
            rod({0.45, 0, 2.3}, {0.45, 0, 0.5}, 0.015, steel, 3).paired().fine(), rod({0.95, 0, 2.3}, {0.95, 0, 0.5}, 0.015, steel, 3).paired().fine(),
            box({0.7, 0, 0.46}, {0.55, 0.2, 0.05}, red).paired()};
}

Figure slideAt(double y)
{
    return {post({0.55, y - 0.55}, 2.5, 0.06, timber, 4).paired(), post({0.55, y + 0.55}, 2.5, 0.06, timber, 4).paired(),
            box({0, y, 1.25}, {1.2, 1.2, 0.1}, timber), cone({0, y, 2.5}, {0, y, 3.2}, 1.1, 0, red, 4),
            hull({{0.3, y + 0.6, 1.2}, {0.3, y + 2.8, 0.05}, {0.3, y + 2.8, 0.2}, {0.3, y + 0.6, 1.35}}, yellow)};
}

Figure latticeMast(double heightM, double footM, double headM)
{
    Figure figure;
    const auto corner = [&](double side, double up) {
        const double outM = mix(footM, headM, up);
        return Vec3{outM, side * outM, heightM * up - 1};
    };
    for (const double side : {-1, 1}) {
        figure.push_back(rod(corner(side, 0), corner(side, 1), 0.16, 0x777f80, 3).paired());
        for (int level = 0; level < 6; ++level) {
            const Vec3 from = corner(side, level / 6.0);
            const Vec3 to = corner(side, (level + 1) / 6.0);
            figure.push_back(rod(from, {-to.x, to.y, to.z}, 0.08, 0x777f80, 3).paired());
            figure.push_back(rod(from, {to.x, -to.y, to.z}, 0.08, 0x777f80, 3).paired().fine());
        }
    }
    return figure;
}

Figure turbine()
{
    const Vec3 hub{0, 4.5, 80};
    Figure figure{cone({0, 0, -3}, {0, 0, 79}, 2.3, 1.2, chalk), box({0, -0.5, 78.3}, {3.4, 9, 3.4}, chalk), ball(hub, {1.6, 2.2, 1.6}, chalk)};
    for (const double angleDeg : {20, 140, 260})
        figure.push_back(cone(hub, hub + Vec3{directionOf(angleDeg).x, 0, directionOf(angleDeg).y} * 40, 1.5, 0.3, chalk, 4));
    return figure;
}

std::vector<PropKind> makeCatalog()
{
    using enum PropKind::Placing;
    using enum PropKind::Facing;
    using enum Finish;
    using Panel = PropKind::Panel;
    const Panel stopName{{0, 0.085, 2.23}, {1.2, 0.22}};
    return {
        {"street_lamp", {}, Own, Way, 225,
         {cone({0, 0, -0.3}, {0, 0, 5.25}, 0.075, 0.05, iron, 5), rod({0, 0, 5.2}, {0, 0.7, 5.5}, 0.04, iron, 3),
          cone({0, 0.8, 5.42}, {0, 0.8, 5.6}, 0.29, 0.06, iron, 6), cone({0, 0.8, 5.22}, {0, 0.8, 5.42}, 0.12, 0.25, 0xf2ead8, 6).of(Lantern)}, {}, 19},
        {"bench", {"amenity=bench"}, Aside, Way, 100, benchAt(0)},
        {"picnic_table", {"leisure=picnic_table"}, Aside, Any, 100,
         {box({0, 0, 0.7}, {0.8, 1.8, 0.06}, timber), box({0.7, 0, 0.4}, {0.28, 1.8, 0.06}, timber).paired(),
          box({0, 0, -0.3}, {0.3, 1.3, 1}, iron), box({0, 0, 0.32}, {1.5, 0.1, 0.08}, iron).fine()}},
        {"waste_basket", {"amenity=waste_basket"}, Aside, Way, 80,
         {post({}, 0.85, 0.21, green, 8), cone({0, 0, 0.85}, {0, 0, 0.98}, 0.24, 0.12, iron).fine()}},
        {"recycling_bin", {"amenity=recycling recycling_type=container", "amenity=waste_disposal"}, Aside, Way, 100,
         {hull({{0.55, -0.55, -0.2}, {0.55, 0.55, -0.2}, {0.55, 0.55, 1.1}, {0.45, 0.2, 1.5}, {0.45, -0.5, 1.5}}, green, 0.62).paired()}},
        {"bollard", {"barrier=bollard"}, OnPath, Any, 70, {post({}, 0.9, 0.075, iron, 6), rod({0, 0, 0.7}, {0, 0, 0.8}, 0.08, chalk, 6).fine()}},
        {"bicycle_parking", {"amenity=bicycle_parking", "amenity=bicycle_rental"}, Aside, Way, 70, cycleStands()},
        {"bus_stop", {"highway=bus_stop shelter=yes"}, AtCurb, Way, 135, stopPole(green) + shelterAt(2.5), stopName},
        {"bus_stop", {"highway=bus_stop", "public_transport=platform bus=yes"}, AtCurb, Way, 135, stopPole(green), stopName},
        {"tram_stop", {"railway=tram_stop"}, AtCurb, Way, 135, stopPole(red) + shelterAt(2.5), stopName},
        {"shelter", {"amenity=shelter"}, Aside, Way, 135, shelterAt(0)},
        {"traffic_signal", {}, Own, Traffic, 135, signalHead()},
        {"stop_sign", {"highway=stop"}, AtCurb, Traffic, 110, roadSign(8, 0.4, 0), Panel{{0, 0.07, 2.3}, {0.62, 0.34}, white, false, false, "STOP"}},
        {"give_way_sign", {"highway=give_way"}, AtCurb, Traffic, 110, roadSign(3, 0.48, 0.3)},
        {"post_box", {"amenity=post_box post_box:type=pillar"}, Aside, Way, 90,
         {post({}, 1.4, 0.26, red, 8), ball({0, 0, 1.4}, {0.31, 0.31, 0.14}, red, 8), box({0, 0.24, 1.15}, {0.26, 0.05, 0.05}, black).fine()}},
        {"post_box", {"amenity=post_box"}, Aside, Way, 90,
         {post({}, 0.7, 0.07, iron), hull({{0.28, -0.2, 0.7}, {0.28, 0.2, 0.7}, {0.28, 0.2, 1.25}, {0.28, 0, 1.38}, {0.28, -0.2, 1.32}}, yellow),
          box({0, 0.2, 1.12}, {0.36, 0.03, 0.05}, black).fine()}},
        {"fire_hydrant", {"emergency=fire_hydrant fire_hydrant:type=pillar"}, Aside, Way, 60,
         {post({}, 0.72, 0.1, red, 6), ball({0, 0, 0.72}, {0.13, 0.13, 0.12}, red, 6), rod({-0.19, 0, 0.5}, {0.19, 0, 0.5}, 0.055, steel).fine()}},
        {"fire_hydrant", {"emergency=fire_hydrant"}, OnPath, Way, 40, {cone({0, 0, -0.1}, {0, 0, 0.03}, 0.24, 0.2, iron)}},
        {"advertising_column", {"advertising=column"}, Aside, Any, 135,
         {post({}, 2.9, 0.56, green, 10), rod({0, 0, 0.5}, {0, 0, 1.6}, 0.6, 0xd98a4a, 10).of(Board), rod({0, 0, 1.62}, {0, 0, 2.7}, 0.6, 0xe7dcc0, 10).of(Board),
          cone({0, 0, 2.85}, {0, 0, 3.4}, 0.75, 0.05, green, 10)}},
        {"information_board", {"advertising=poster_box", "advertising=board", "information=board", "information=map"}, Aside, Way, 90,
         {post({0.55, 0}, 2.1, 0.04, iron).paired(), box({0, 0, 0.9}, {1.05, 0.06, 1.1}, 0xcfd8c0).of(Board)}},
        {"telephone", {"amenity=telephone"}, Aside, Way, 110,
         {box({0, 0, -0.3}, {0.9, 0.9, 2.55}, red), box({0, 0, 0.5}, {0.93, 0.62, 1.45}, pane).of(Window),
          box({0, 0, 0.5}, {0.62, 0.93, 1.45}, pane).of(Window), ball({0, 0, 2.25}, {0.48, 0.48, 0.2}, red)}},
        {"vending_machine", {"amenity=vending_machine", "amenity=charging_station"}, Aside, Way, 70,
         {box({0, 0, -0.3}, {0.42, 0.32, 1.9}, 0x4b6078), box({0, 0.16, 1.05}, {0.28, 0.03, 0.3}, pane).of(Window).fine()}},
        {"street_cabinet", {"man_made=street_cabinet"}, Aside, Way, 80, {box({0, 0, -0.3}, {1.1, 0.4, 1.55}, 0xa7aca6)}},
        {"clock", {"amenity=clock support=pole"}, Aside, Along, 110,
         {post({}, 3.1, 0.06, green), rod({0, -0.08, 3.4}, {0, 0.08, 3.4}, 0.38, chalk, 10).of(Board),
          box({0, 0, 3.4}, {0.03, 0.18, 0.28}, black).fine(), box({0.09, 0, 3.39}, {0.2, 0.18, 0.03}, black).fine()}},
        {"drinking_water", {"amenity=drinking_water", "man_made=water_well"}, Aside, Way, 70,
         {post({}, 1.1, 0.11, green, 6), rod({0, 0, 0.9}, {0, 0.32, 0.84}, 0.03, green).fine(), ball({0, 0, 1.12}, {0.14, 0.14, 0.14}, green, 6)}},
        {"fountain", {"amenity=fountain"}, Aside, Any, 200,
         {post({}, 0.5, 1.7, stone, 12), plate({0, 0, 0.51}, {0, 0, 1}, 1.45, 0x4d8196, 12).of(Glass), cone({0, 0, 0.5}, {0, 0, 1.5}, 0.3, 0.16, stone),
          cone({0, 0, 1.4}, {0, 0, 1.7}, 0.2, 0.8, stone, 10), cone({0, 0, 1.7}, {0, 0, 2.7}, 0.14, 0.03, 0xdcebf0, 6)}},
        {"statue", {"memorial=statue", "memorial=bust", "artwork_type=statue", "artwork_type=bust", "artwork_type=sculpture"}, Aside, Way, 200,
         {box({0, 0, -0.4}, {1.6, 1.6, 0.7}, stone), box({0, 0, 0.3}, {1, 1, 1.5}, stone), cone({0, 0, 1.8}, {0, 0, 3.4}, 0.38, 0.25, bronze),
          ball({0, 0, 3.3}, {0.4, 0.25, 0.25}, bronze), ball({0, 0.02, 3.7}, {0.15, 0.16, 0.19}, bronze), rod({0.33, 0, 3.35}, {0.55, 0.45, 3.05}, 0.08, bronze).fine()}},
        {"memorial", {"memorial=war_memorial", "memorial=obelisk", "memorial=stele", "memorial=stone", "historic=monument", "historic=wayside_cross", "historic=rune_stone"}, Aside, Way, 160,
         {box({0, 0, -0.4}, {1.3, 1, 0.75}, stone), hull({{0.42, -0.25, 0.35}, {0.42, 0.25, 0.35}, {0.3, 0.17, 2.1}, {0.02, 0, 2.4}, {0.3, -0.17, 2.1}}, 0x999489)}},
        {"flagpole", {"man_made=flagpole"}, Aside, Any, 200,
         {cone({0, 0, -0.3}, {0, 0, 8}, 0.07, 0.035, chalk, 5), hull({{0.01, 0.04, 6.9}, {0.01, 1.5, 6.6}, {0.01, 1.55, 7.55}, {0.01, 0.04, 7.9}}, 0xdfe3ea)}},
        {"playground", {"playground=swing", "playground=basketswing"}, Aside, Any, 135, swing()},
        {"playground", {"playground=slide", "playground=structure", "playground=climbingframe"}, Aside, Any, 135, slideAt(0)},
        {"playground", {"leisure=playground"}, Aside, Any, 135, swing() + slideAt(2.6)},
        {"cafe_table", {"leisure=outdoor_seating"}, Aside, Way, 80,
         {rod({0, 0, 0.7}, {0, 0, 0.74}, 0.36, chalk, 8), post({}, 2.2, 0.025, iron, 3), cone({0, 0, 2.05}, {0, 0, 2.45}, 0.95, 0.02, chalk).of(Tinted),
          box({0.62, 0, -0.1}, {0.34, 0.36, 0.55}, timber).paired(), box({0.8, 0, 0.45}, {0.04, 0.38, 0.38}, timber).paired().fine()}},
        {"subway_entrance", {"railway=subway_entrance"}, Aside, Along, 135,
         {box({0.95, 0, -0.3}, {0.18, 3.6, 1.25}, stone).paired(), box({0, -1.75, -0.3}, {2, 0.18, 1.25}, stone), box({0, 0, -0.3}, {1.75, 3.4, 0.36}, black),
          post({0.95, 1.75}, 3, 0.05, iron).paired(), box({0, 1.75, 2.55}, {2.1, 0.1, 0.45}, blue).of(Board)},
         Panel{{0, 1.81, 2.78}, {1.9, 0.36}, white, false, true}},
        {"power_tower", {"power=tower"}, Exact, Along, 900,
         latticeMast(29, 2.8, 0.4) + Figure{cone({0, 0, 22.6}, {5.5, 0, 22}, 0.7, 0.1, 0x777f80, 3).paired()}},
        {"power_pole", {"power=pole", "man_made=utility_pole"}, Aside, Along, 200,
         {cone({0, 0, -0.5}, {0, 0, 8.6}, 0.14, 0.09, 0x6b5843, 5), rod({-0.9, 0, 8}, {0.9, 0, 8}, 0.06, 0x6b5843)}},
        {"power_line", {}, Own},
        {"tram_mast", {}, Own, Way, 135, {cone({0, 0, -0.4}, {0, 0, 6.6}, 0.12, 0.08, green, 5)}},
        {"mast", {"man_made=mast", "man_made=tower tower:type=communication"}, Exact, Any, 900,
         latticeMast(26, 1.1, 0.3) + Figure{box({0.6, 0, 21.5}, {0.3, 0.3, 2.2}, chalk).paired()}},
        {"wind_turbine", {"generator:source=wind"}, Exact, Any, 2500, turbine()},
        {"pitch_markings", {}, Own},
        {"goal", {}, Own, Way, 200,
         {post({3.66, 0}, 2.44, 0.07, chalk).paired(), rod({-3.7, 0, 2.44}, {3.7, 0, 2.44}, 0.07, chalk), rod({3.66, 0, 2.44}, {3.66, -1.8, 0}, 0.035, chalk, 3).paired()}},
        {"parking_bay", {}, Own},
        {"parked_car", {}, Own, Along, 120, typeOf(ActorKind::Car).figure},
        {"boat", {}, Own, Along, 300,
         {hull({{0.85, -3, -0.3}, {0.8, 1, -0.3}, {1.15, 1, 0.7}, {1.05, -3.1, 0.6}}, white).of(Lacquer),
          hull({{0.8, 1, -0.3}, {0.03, 2.9, -0.3}, {0.05, 3.6, 0.85}, {1.15, 1, 0.7}}, white).of(Lacquer),
          hull({{0.75, -1, 0.6}, {0.7, 1.5, 0.7}, {0.6, 0.7, 1.35}, {0.65, -0.9, 1.35}}, pane).of(Glass), box({0, -0.25, 1.33}, {1.4, 2, 0.08}, chalk),
          box({0, -2, 0.6}, {1.6, 1.8, 0.06}, timber)}},
        {"shop_sign", {}, Own, Way, 135, {box({0, 0.06, -0.3}, {1, 0.14, 0.6}, white).of(Board)},
         Panel{{0, 0.14, 0}, {0.93, 0.56}, 0xfff6e0, false, true}, 8},
        {"awning", {}, Own, Way, 135,
         {hull({{0.5, 0, -0.05}, {0.5, 1.1, -0.43}, {0.5, 1.1, -0.38}, {0.5, 0, 0}}, white).of(Stripes),
          box({0, 1.09, -0.58}, {1, 0.03, 0.19}, white).of(Stripes)}},
        {"street_sign", {}, Own, Way, 90, {post({}, 3, 0.035, steel), box({0.78, 0, 2.68}, {1.5, 0.03, 0.28}, blue)},
         Panel{{0.78, 0.02, 2.82}, {1.4, 0.25}, white, true}},
        {"house_number", {}, Own, Way, 45, {box({0, 0.02, -0.13}, {0.36, 0.04, 0.26}, blue)}, Panel{{0, 0.045, 0}, {0.32, 0.27}}},
        {"driveway", {}, Own},
        {"mailbox", {}, Own, Way, 60, {post({}, 1, 0.04, timber, 4), box({0, 0, 0.95}, {0.3, 0.24, 0.34}, white).of(Tinted)}},
        {"shrub", {"natural=shrub"}, Aside, Any, 85,
         {ball({0, 0, 0.45}, {0.75, 0.7, 0.7}, 0x5f8a48).of(Leaves), ball({0.45, 0.3, 0.3}, {0.55, 0.55, 0.5}, 0x6f9450, 6).of(Leaves).fine()}},
    };
}
// clang-format on

} // namespace

const std::vector<PropKind> &propCatalog()
{
    static const std::vector<PropKind> catalog = makeCatalog();
    return catalog;
}

} // namespace osm
