#pragma once

#include <QString>

namespace app {

/// Such as "2:05".
QString stopwatchText(double seconds);

/// For a wait, such as "40 s" or "1 h 20 min".
QString roughDurationText(double seconds);

} // namespace app
