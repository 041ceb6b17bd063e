#pragma once

#include "osm/model/cell.h"
#include "osm/model/massing.h"

namespace scene {

/// What a mapper's view colors the buildings by.
enum class Guesses { Off, Height, Roof, Color };

/// Apart for those who confuse red and green too.
QRgb colorOf(osm::Basis basis);

/// That of the value that the walls show.
osm::Basis wallBasis(Guesses guesses, const osm::Bases &bases);

/// Each paints the walls and roofs by where their values come from.
void showGuesses(Guesses guesses, osm::Cell &cell);
void showGuesses(Guesses guesses, osm::Massing &massing);

} // namespace scene
