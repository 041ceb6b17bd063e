#pragma once

#include "app/document/document.h"

#include <QLockFile>
#include <QTimer>
#include <QUrl>

namespace app {

/// Knows which saved tour the document is, and whether it holds work that is not saved. It keeps a
/// copy of such work, which a later window offers back if this one never ends properly.
class Keeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool hasUnsavedWork READ hasUnsavedWork NOTIFY changed)
    Q_PROPERTY(QUrl tourFile READ tourFile NOTIFY changed)
    Q_PROPERTY(QString offer READ offer NOTIFY changed)

public:
    explicit Keeper(Document &document);
    ~Keeper() override;

    /// Any change to a saved tour is work. Without one, only corrections and the making of a film
    /// are.
    bool hasUnsavedWork() const { return m_hasUnsavedWork; }
    /// Empty until the document is opened from a saved tour, or saved as one.
    QUrl tourFile() const { return QUrl::fromLocalFile(m_tourPath); }
    void noteSaved(const QString &path);
    Q_INVOKABLE void discardWork();
    /// After leaveNeeded(), opens what was asked for. The work goes only if that succeeds.
    Q_INVOKABLE void openAnyway() { m_document.giveLeave(); }

    /// About work that an earlier window left; empty if there is none.
    QString offer() const;
    Q_INVOKABLE void acceptOffer();
    Q_INVOKABLE void discardOffer();
    /// It is made again at the next start.
    Q_INVOKABLE void postponeOffer();

signals:
    void changed();
    void leaveNeeded();
    void restored();
    void failed(const QString &message);

private:
    /// A file of unsaved work. Its lock tells other windows that it is looked after.
    struct Copy {
        QString path;
        std::unique_ptr<QLockFile> lock;

        bool claim(const QString &file);
    };

    void noteOpened(const QString &tourPath);
    void noticeSettings();
    void writeCopy();
    void findOffer();

    Document &m_document;
    QString m_tourPath;
    std::optional<Settings> m_saved; ///< unset while all of the document is unsaved
    bool m_hasOpened = false;
    bool m_hasUnsavedWork = false;
    bool m_hasComplained = false;
    Copy m_copy;
    Copy m_offered;
    QTimer m_copyTimer;
};

} // namespace app
