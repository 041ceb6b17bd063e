#pragma once

#include "app/world/world.h"
#include "scene/light/sun.h"
#include "scene/mesh/view.h"

namespace app {

constexpr QSize defaultPictureSize{1280, 720};

QSize draftSizeOf(QSize size);

/// The field of view spans the picture's shorter side, so a portrait picture loses no houses.
scene::View viewOf(const tour::Pose &pose, double fovDeg, QSize sizePx);

/// The tour's picture with what a moment's shot changes, at that moment's solar time. A flight is
/// like the shot before it, and moves the sun to where the next one has it.
PictureSettings pictureAt(const World &world, PictureSettings picture, const tour::Moment &moment);
scene::Sun sunAt(const World &world, const PictureSettings &picture, const tour::Moment &moment);

/// Of the streets, at the hour halfway through the tour.
double busynessOf(const World &world, const PictureSettings &picture);

} // namespace app
