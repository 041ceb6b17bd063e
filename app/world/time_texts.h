#pragma once

#include "app/shots/town_time.h"

#include <QString>

namespace app {

/// Such as "2:05".
QString stopwatchText(double seconds);

/// Such as "45.0 s" or "2:05.5".
QString lengthText(double seconds);

QString timeOfDayText(const TownTime &time);

/// For a wait, such as "40 s" or "1 h 20 min".
QString roughDurationText(double seconds);

} // namespace app
