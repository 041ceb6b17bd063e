#include "app/document/errand.h"

namespace app {

Errand::Errand(Document &document, std::function<void()> action)
    : m_document(document), m_action(std::move(action))
{
    connect(&document, &Document::reverted, this, [this] { m_isWaiting = false; });
    // Queued, since every model must have seen the world before the settings change again.
    connect(
        &document, &Document::worldChanged, this,
        [this] {
            if (m_isWaiting)
                run();
        },
        Qt::QueuedConnection);
}

void Errand::run()
{
    m_isWaiting = !m_document.isCurrent();
    if (!m_isWaiting)
        m_action();
}

} // namespace app
