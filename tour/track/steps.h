#pragma once

#include "tour/track/fix.h"

/// Measures of the way from one fix to another. Step N leads from fix N - 1 to fix N.
namespace tour {

double metersBetween(const Fix &from, const Fix &to);

/// Nothing unless both have times, and in that order.
std::optional<double> secondsBetween(const Fix &from, const Fix &to);

/// The value that this share of them does not exceed; 0 if there are none.
double quantileOf(std::vector<double> values, double share);

/// The median of the timed steps near one.
double speedAroundMps(const Fixes &fixes, std::size_t step);

/// Removes the marked fixes, and gives their number. A segment's start passes to the next fix.
int dropMarked(Fixes &fixes, const std::vector<bool> &isMarked);

} // namespace tour
