#pragma once

#include "app/document/document.h"
#include "app/document/list_entry.h"

#include "app/world/kept_towns.h"
#include <QVariantMap>

namespace app {

/// The towns that were open last, each with its crop and terrain, and then the embedded ones.
class RecentTowns : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::ListEntry> entries READ entries NOTIFY changed)

public:
    explicit RecentTowns(Document &document);

    QList<ListEntry> entries() const;
    Q_INVOKABLE void open(int index);

signals:
    void changed();

private:
    void noteWorld();

    Document &m_document;
    QList<KeptTown> m_towns;
};

} // namespace app
