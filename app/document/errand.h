#pragma once

#include "app/document/document.h"

namespace app {

/// Something to do with the world that the settings ask for, which may not be on screen yet.
class Errand : public QObject {
public:
    Errand(Document &document, std::function<void()> action);

    /// At once if that world is on screen, else when it is, and never if it cannot be built.
    void run();
    bool isWaiting() const { return m_isWaiting; }

private:
    Document &m_document;
    std::function<void()> m_action;
    bool m_isWaiting = false;
};

} // namespace app
