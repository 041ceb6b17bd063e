#pragma once

#include "app/document/list_entry.h"
#include "app/models/selection.h"
#include <QSet>

namespace app {

/// The map's problems under a heading for each kind. Those that the file's edge cut off come last,
/// and are folded away.
class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::ListEntry> entries READ entries NOTIFY changed)

public:
    ProblemList(Document &document, Selection &selection);

    QList<ListEntry> entries() const { return m_entries; }
    /// Folds or unfolds a heading, or goes to an object. Gives whether it went there.
    Q_INVOKABLE bool choose(int index);

signals:
    void changed();

private:
    void list();

    Document &m_document;
    Selection &m_selection;
    QSet<QString> m_toggled; ///< the headings that are not as they began
    QList<ListEntry> m_entries;
    std::vector<osm::LocatedProblem> m_problems; ///< one for each entry
};

} // namespace app
