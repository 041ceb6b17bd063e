#include "app/stage/samples.h"

namespace app {
namespace {

/// Evenly over a disc of radius 1, from its middle. Strides that share no factor with the count
/// visit the same places in unrelated orders.
osm::Vec2 onDisc(int index, int stride)
{
    constexpr double goldenDeg = 137.508;
    const int place = index * stride % filmSamples;
    return osm::directionOf(goldenDeg * place) * std::sqrt(place / (filmSamples - 0.5));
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
    sample.target = view.eye + inFocus(onDisc(index, 7) * filterPx);
    if (hasDepthOfField)
        sample.eye = view.eye + inFocus(onDisc(index, 11) * (lensShare * frustum.focalLengthPx()))
                     - inFocus({});
    return sample;
}

osm::Vec2 sunSampleOf(int index)
{
    return onDisc(index, 17);
}

} // namespace app
