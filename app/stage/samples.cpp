#include "app/stage/samples.h"

namespace app {
namespace {

/// Evenly over a disc of radius 1, from its middle. Each stride visits the same
/// places in another order.
osm::Vec2 onDisc(int index, int stride)
{
    constexpr double goldenDeg = 137.508;
    constexpr int places = 13; // a prime
    static_assert(places > filmSamples);
    const int place = index * stride % places;
    return osm::directionOf(goldenDeg * place) * std::sqrt(place / (places - 0.5));
}

} // namespace

scene::View sampleOf(const scene::View &view, int index, bool hasDepthOfField)
{
    constexpr double filterPx = 0.62;
    constexpr double lensShare = 0.0026; // its radius, against the distance in focus
    constexpr double nearestFocusM = 12;
    const double focusM = std::max(distance(view.eye, view.target), nearestFocusM);
    const scene::Frustum frustum(view);
    const osm::Vec2 middlePx{view.sizePx.width() / 2.0, view.sizePx.height() / 2.0};
    const auto inFocus = [&](osm::Vec2 offPx) {
        return frustum.rayThrough(middlePx + offPx) * focusM;
    };
    scene::View sample = view;
    sample.target = view.eye + inFocus(onDisc(index, 3) * filterPx);
    if (hasDepthOfField)
        sample.eye = view.eye + inFocus(onDisc(index, 8) * (lensShare * frustum.focalLengthPx()))
                     - inFocus({});
    return sample;
}

osm::Vec2 sunSampleOf(int index)
{
    return onDisc(index, 5);
}

} // namespace app
