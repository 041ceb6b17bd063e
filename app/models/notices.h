#pragma once

#include "app/document/document.h"

#include <QTimer>

namespace app {

/// What the user is told. Each text is plain, and empty while there is nothing to say.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(QString askedHost MEMBER m_askedHost NOTIFY changed)
    Q_PROPERTY(QString tileFailure MEMBER m_tileFailure NOTIFY changed)

public:
    Notices(Document &document, Stage &stage);

    void showError(const QString &message);

    /// It goes away by itself.
    void announce(const QString &news);

    /// Answers the question about `askedHost`. Clearing that leaves everything as it is.
    Q_INVOKABLE void answerConsent(bool isGiven);

    Q_INVOKABLE void restartTiles();
    Q_INVOKABLE void continueWithoutTiles();

signals:
    void changed();

private:
    void noticeWorld();
    void say(QString &slot, const QString &text);

    Document &m_document;
    Stage &m_stage;
    QString m_askedHost;
    QString m_error;
    QString m_warning;
    QString m_news;
    QString m_tileFailure;
    QStringList m_worldWarnings; ///< once dismissed, the same ones are not shown again
    QString m_privacyNote;
    QTimer m_newsTimer;
};

} // namespace app
