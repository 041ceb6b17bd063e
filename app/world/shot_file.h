#pragma once

#include "app/shots/shot.h"

#include <QJsonArray>

namespace app {

/// Throws tour::badShot() for the first fault.
Shots readShots(const QJsonArray &saved);
QJsonArray saveShots(const Shots &shots);

} // namespace app
