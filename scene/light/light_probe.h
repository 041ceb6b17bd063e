#pragma once

#include "scene/light/daylight.h"

#include <QByteArray>

namespace scene {

/// The sky as a small, already filtered KTX cube map. Left to filter a probe itself, Quick 3D
/// stalls a software renderer for many seconds.
QByteArray lightProbeKtx(const Daylight &daylight);

} // namespace scene
