#pragma once

#include "app/document/document.h"

#include <QUndoStack>

namespace app {

/// Undo and redo for every edit of a document. Opening a town or a tour begins it anew.
class History : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit History(Document &document);
    ~History() override;

    bool canUndo() const { return m_stack.canUndo() && !m_document.isOpening(); }
    bool canRedo() const { return m_stack.canRedo() && !m_document.isOpening(); }

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void changed();

private:
    void dropFailedEdit();

    Document &m_document;
    QUndoStack m_stack;
};

} // namespace app
