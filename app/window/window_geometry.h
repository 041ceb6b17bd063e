#pragma once

#include <QSize>
#include <optional>

class QWindow;

namespace app {

/// Shows the window where it was last, if that is still on a screen. `size` wins, as far as it
/// fits.
void showAsRemembered(QWindow &window, std::optional<QSize> size);

void rememberGeometry(const QWindow &window);

} // namespace app
