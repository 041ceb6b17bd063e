#pragma once

#include "app/world/world.h"
#include "scene/light/sun.h"
#include "scene/mesh/view.h"

namespace app {

constexpr QSize defaultPictureSize{1280, 720};

QSize draftSizeOf(QSize size);

/// The field of view spans the picture's shorter side, so a portrait picture loses no houses.
scene::View viewOf(const tour::Pose &pose, double fovDeg, QSize sizePx);

/// The solar time at a moment of the tour, with its default and its sweep applied.
QDateTime solarTimeAt(const World &world, const PictureSettings &picture, double timeS);

scene::Sun sunAt(const World &world, const PictureSettings &picture, double timeS);

/// Of the streets, at the hour halfway through the tour.
double busynessOf(const World &world, const PictureSettings &picture);

} // namespace app
