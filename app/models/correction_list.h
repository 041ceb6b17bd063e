#pragma once

#include "app/document/list_entry.h"
#include "app/models/selection.h"

namespace app {

/// All of the tour's corrections, which is also the way back to a building that is hidden or gone.
class CorrectionList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::ListEntry> entries READ entries NOTIFY changed)

public:
    CorrectionList(Document &document, Selection &selection);

    QList<ListEntry> entries() const;
    Q_INVOKABLE void visit(int index);
    Q_INVOKABLE void remove(int index);

signals:
    void changed();

private:
    std::optional<osm::OsmId> idAt(int index) const;

    Document &m_document;
    Selection &m_selection;
    Task m_finding;
};

} // namespace app
