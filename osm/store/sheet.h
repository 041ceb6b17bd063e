#pragma once

#include "osm/read/outlines.h"

namespace osm {

/// A sheet is a thousand or so objects of one theme that lie together, as bytes.
struct SheetContents {
    std::vector<const reading::Outline *> lines;
    std::vector<const reading::Outline *> areas;
    Clip ready;
};

void appendSheet(const SheetContents &contents, QByteArray &bytes);

/// With its geometry made by GDAL, and repaired.
Clip readSheet(QByteArrayView bytes, const Projection &projection);

/// Only the areas that touch a box, without holes and unrepaired. It is many times as fast.
std::vector<AreaFeature> skimSheet(QByteArrayView bytes, const Projection &projection,
                                   const Box &box);

} // namespace osm
