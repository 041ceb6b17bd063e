#pragma once

#include "app/document/document.h"
#include "app/document/list_entry.h"

namespace app {

/// Every setting that is not at its default, whether or not it has a control of its own.
class SettingsInForce : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::ListEntry> entries READ entries NOTIFY changed)

public:
    explicit SettingsInForce(Document &document);

    QList<ListEntry> entries() const;

    Q_INVOKABLE void reset(int index);
    Q_INVOKABLE void resetAll();

signals:
    void changed();

private:
    Document &m_document;
};

} // namespace app
