#include "osm/model/land.h"

#include <array>

namespace osm {

const char *colorName(Cover cover)
{
    static constexpr std::array names{
        "ground", "built",  "farmland", "grass",  "wetland", "scrub", "wood",    "rock", "sand",
        "pitch",  "timber", "ballast",  "gravel", "paving",  "setts", "asphalt", "lane", "marking"};
    static_assert(names.size() == std::size_t(Cover::Marking) + 1);
    return names[std::size_t(cover)];
}

double Water::levelAt(Vec2 point) const
{
    double nearestSquared = Box::infinity;
    double heightM = levelM;
    for (const std::vector<Vec3> &course : courses) {
        for (std::size_t i = 1; i < course.size(); ++i) {
            const double t = nearestFraction(point, course[i - 1].xy(), course[i].xy());
            const Vec3 nearest = mix(course[i - 1], course[i], t);
            const Vec2 away = point - nearest.xy();
            if (dot(away, away) < nearestSquared) {
                nearestSquared = dot(away, away);
                heightM = nearest.z;
            }
        }
    }
    return heightM;
}

} // namespace osm
