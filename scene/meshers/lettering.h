#pragma once

#include "osm/model/prop.h"
#include "scene/mesh/mesh.h"

#include <QImage>

#include <span>

namespace scene {

/// The texts of some signs: a sheet with each text once, and a rectangle of it on each sign.
/// A vertex has its ink, a code of 1 if it is lit at night, and its sign's range as first detail.
struct Lettering {
    QImage sheet; ///< one byte of cover for each pixel
    Mesh mesh;
};

/// It needs the fonts of a QGuiApplication, but any thread will do.
Lettering letter(std::span<const osm::Prop *const> signs, Vec2 origin);

} // namespace scene
