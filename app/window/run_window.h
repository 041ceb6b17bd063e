#pragma once

#include "app/world/settings.h"

#include <QStringList>
#include <QUrl>

namespace app {

struct WindowRequest {
    Settings settings;
    QStringList givenOptions;  ///< by name; they win over what the window remembers
    QString place;             ///< to download; may be empty
    QUrl overpass;             ///< may be empty
    QUrl geocoder;             ///< may be empty
    std::optional<QSize> size; ///< of the window; that of the settings is the film's
    QString tourPath;          ///< the saved tour that the settings come from; may be empty
};

/// Shows the window until it is closed, and gives the exit code. It needs a QGuiApplication.
int runWindow(const WindowRequest &request);

} // namespace app
