#include "app/document/history.h"

#include "app/world/options.h"

#include <QElapsedTimer>

namespace app {
namespace {

/// Empty for an edit that stands alone.
QString gestureOf(const Settings &before, const Settings &after, const QString &ofShots)
{
    if (!ofShots.isEmpty() || before.world.shots != after.world.shots)
        return ofShots;
    QString names;
    for (const Option &option : options()) {
        if (option.save(before) == option.save(after))
            continue;
        if (option.addsUp)
            return {};
        names += option.name;
    }
    return names;
}

/// It holds the settings from the other side of its edit.
class Step : public QUndoCommand {
public:
    Step(Document &document, Settings before, QString gesture)
        : m_document(document), m_other(std::move(before)), m_gesture(std::move(gesture))
    {
        m_age.start();
    }

    const Settings &other() const { return m_other; }

    int id() const override { return m_gesture.isEmpty() ? -1 : 0; }

    /// The steps of a slider, or the letters of a word.
    bool mergeWith(const QUndoCommand *next) override
    {
        constexpr int longestPauseMs = 1000;
        return static_cast<const Step *>(next)->m_gesture == m_gesture
               && m_age.restart() < longestPauseMs;
    }

    void undo() override { swap(); }

    void redo() override
    {
        if (std::exchange(m_wasPushed, true))
            swap();
    }

private:
    void swap() { m_document.restore(std::exchange(m_other, m_document.settings())); }

    Document &m_document;
    Settings m_other;
    QString m_gesture;
    QElapsedTimer m_age;
    bool m_wasPushed = false;
};

} // namespace

History::History(Document &document) : m_document(document)
{
    constexpr int mostSteps = 500;
    m_stack.setUndoLimit(mostSteps);
    connect(&m_stack, &QUndoStack::indexChanged, this, &History::changed);
    connect(&document, &Document::changed, this, &History::changed);
    connect(&document, &Document::opened, &m_stack, &QUndoStack::clear);
    connect(&document, &Document::reverted, this, &History::dropFailedEdit);
    connect(&document, &Document::edited, this,
            [this](const Settings &before, const QString &gesture) {
                if (!m_document.isOpening())
                    m_stack.push(new Step(m_document, before,
                                          gestureOf(before, m_document.settings(), gesture)));
            });
}

History::~History()
{
    m_stack.disconnect(this);
}

void History::undo()
{
    if (canUndo())
        m_stack.undo();
}

void History::redo()
{
    if (canRedo())
        m_stack.redo();
}

void History::dropFailedEdit()
{
    const auto *last = dynamic_cast<const Step *>(m_stack.command(m_stack.index() - 1));
    if (last && last->other() == m_document.settings()) {
        const_cast<Step *>(last)->setObsolete(true); // the stack gives no other way to drop one
        m_stack.undo();
    }
}

} // namespace app
