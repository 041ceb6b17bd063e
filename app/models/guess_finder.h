#pragma once

#include "app/models/selection.h"

#include <set>

namespace app {

/// Counts the buildings whose value is guessed, for the mapper's view, and leads from one to the
/// next.
class GuessFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool hasAny READ hasAny NOTIFY changed)

public:
    struct Count {
        std::vector<osm::Place> guessed;
        int buildings = 0;
    };

    GuessFinder(Document &document, Stage &stage, Selection &selection);

    /// Empty until they are counted.
    QString summary() const;
    bool hasAny() const { return m_count && !m_count->guessed.empty(); }

    /// The nearest to the view that has not been visited. Sheds come after the houses.
    Q_INVOKABLE void visitNext();

signals:
    void changed();

private:
    void count();

    Document &m_document;
    Stage &m_stage;
    Selection &m_selection;
    scene::Guesses m_guesses = scene::Guesses::Off;
    std::optional<Count> m_count;
    std::set<osm::OsmId> m_visited;
    Task m_counting;
};

} // namespace app
