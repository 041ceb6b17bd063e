#pragma once

#include "app/document/child_command.h"
#include "app/document/document.h"
#include "app/document/file_kind.h"

#include <QFileInfo>

namespace app {

/// What the next film is to be like, and how long it will take to make.
class FilmOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QSize size READ size WRITE setSize NOTIFY changed)
    Q_PROPERTY(QSize writtenSize READ writtenSize NOTIFY changed)
    Q_PROPERTY(double fps READ fps WRITE setFps NOTIFY changed)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(double fitS READ fitS WRITE setFitS NOTIFY changed)
    Q_PROPERTY(QString lengthText READ lengthText NOTIFY lengthChanged)
    Q_PROPERTY(QString logoName READ logoName NOTIFY changed)
    Q_PROPERTY(QString musicName READ musicName NOTIFY changed)
    Q_PROPERTY(QStringList logoPatterns READ logoPatterns CONSTANT)
    Q_PROPERTY(QStringList musicPatterns READ musicPatterns CONSTANT)
    Q_PROPERTY(bool hasBanner READ hasBanner WRITE setHasBanner NOTIFY changed)
    Q_PROPERTY(bool hasMinimap READ hasMinimap WRITE setHasMinimap NOTIFY changed)
    Q_PROPERTY(int quality MEMBER m_quality NOTIFY changed)
    Q_PROPERTY(bool isDraft MEMBER m_isDraft NOTIFY changed)
    Q_PROPERTY(app::Activity *trial READ trial CONSTANT)
    Q_PROPERTY(QString estimate MEMBER m_estimate NOTIFY estimated)

public:
    explicit FilmOptions(Document &document);

    QSize size() const { return m_document.settings().size.value_or(QSize(1920, 1080)); }
    QSize writtenSize() const;
    double fps() const { return m_document.settings().fps; }
    QString title() const { return m_document.settings().picture.title; }
    /// 0 for a film that takes its natural time.
    double fitS() const { return m_document.settings().world.fitS.value_or(0); }
    QString lengthText() const;
    QString logoName() const { return QFileInfo(m_document.settings().picture.logo).fileName(); }
    QString musicName() const { return QFileInfo(m_document.settings().music).fileName(); }
    static QStringList logoPatterns() { return app::logoPatterns(); }
    static QStringList musicPatterns() { return app::musicPatterns(); }
    bool hasBanner() const { return m_document.settings().picture.overlays.banner; }
    bool hasMinimap() const { return m_document.settings().picture.overlays.minimap; }
    Activity *trial() { return &m_trial; }

    void setSize(QSize size);
    void setFps(double fps);
    void setTitle(const QString &title);
    void setFitS(double seconds);
    /// An empty URL takes it away. A file that will not do is refused with failed().
    Q_INVOKABLE void setLogo(const QUrl &file);
    Q_INVOKABLE void setMusic(const QUrl &file);
    void setHasBanner(bool isShown);
    void setHasMinimap(bool isShown);

    /// Renders a few frames, and then sets `estimate`.
    Q_INVOKABLE void startTrial();

    /// Starts `towntour video` with these options and more arguments.
    void run(ChildCommand &command, const QString &text, const QStringList &arguments) const;

signals:
    void changed();
    void lengthChanged();
    void estimated();
    void failed(const QString &message);

private:
    void checkFiles();
    void setEstimate(const QString &text);

    Document &m_document;
    int m_quality = int(Quality::High);
    bool m_isDraft = false;
    ChildCommand m_trial;
    Task m_listening;
    QString m_estimate;
};

} // namespace app
