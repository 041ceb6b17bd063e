#include "tour/route/route.h"

#include "tour/samples.h"

namespace tour {

QString Turn::kindName() const
{
    static constexpr std::array names{"straight",    "slight-left",  "left",
                                      "sharp-left",  "slight-right", "right",
                                      "sharp-right", "roundabout",   "arrive"};
    return names[std::size_t(kind)];
}

Vec3 Route::pointAt(double alongM) const
{
    if (path.size() < 2 || lengthM <= 0)
        return path.empty() ? Vec3{} : path.front();
    return linearAt(path, alongM / lengthM * double(path.size() - 1));
}

QString Route::streetAt(double alongM) const
{
    const auto next = std::ranges::upper_bound(streets, std::max(alongM, 0.0), {}, &Street::fromM);
    return next == streets.begin() ? QString() : std::prev(next)->name;
}

std::optional<Turn> Route::turnAfter(double alongM) const
{
    const auto next = std::ranges::lower_bound(turns, std::min(alongM, lengthM), {}, &Turn::atM);
    return next == turns.end() ? std::nullopt : std::optional(*next);
}

} // namespace tour
