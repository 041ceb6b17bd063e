#pragma once

#include "app/document/child_command.h"
#include "app/models/film_editor.h"

#include <QTimer>

namespace app {

/// A small picture of each shot, while the editor is open. Those that are new are rendered
/// together, as the frames of a film of stills.
class ShotThumbnails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<QUrl> pictures READ pictures NOTIFY changed)

public:
    ShotThumbnails(Document &document, FilmEditor &editor);

    /// One for each shot; empty until it is ready.
    QList<QUrl> pictures() const;

signals:
    void changed();

private:
    void survey();
    void renderMissing();
    void keep();
    QString pathOf(const Shot &still) const;

    Document &m_document;
    FilmEditor &m_editor;
    Shots m_surveyed;
    Shots m_stills;          ///< one for each of those
    QStringList m_rendering; ///< the paths that the frames are to get
    std::optional<osm::ScratchFolder> m_scratch;
    QTimer m_pause;
    Task m_surveying;
    ChildCommand m_command;
};

} // namespace app
