#pragma once

#include "app/models/film_options.h"
#include "app/models/saved_file.h"
#include "app/models/tour_controller.h"

#include <QUrl>

namespace app {

/// Writes tours, films, pictures and models. All but a tour are made by this program's own
/// commands, so that the window stays usable and the results are the command line's.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(app::FilmOptions *film READ film CONSTANT)
    Q_PROPERTY(app::Activity *filming READ filming CONSTANT)
    Q_PROPERTY(QStringList pictureSuffixes READ pictureSuffixes CONSTANT)
    Q_PROPERTY(app::Activity *saving READ saving CONSTANT)
    Q_PROPERTY(app::SavedFile *saved READ saved CONSTANT)

public:
    Exporter(Document &document, Stage &stage, TourController &tour);

    FilmOptions *film() { return &m_film; }
    Activity *filming() { return &m_filming; }

    /// A picture or a model.
    Activity *saving() { return &m_saving; }

    SavedFile *saved() { return &m_saved; }

    /// After a ride film's track or else the town, and without a suffix.
    Q_INVOKABLE QString suggestedName() const;
    static QStringList pictureSuffixes();

    Q_INVOKABLE void saveTour(const QUrl &file);
    Q_INVOKABLE void saveFilm(const QUrl &file);
    Q_INVOKABLE void saveModel(const QUrl &file);

    /// The view on screen, rendered anew. `quality` is a Quality.
    Q_INVOKABLE void savePicture(const QUrl &file, QSize size, int quality);

signals:
    void savedTour(const QString &path);
    void failed(const QString &message);

private:
    /// If not, these have said why.
    bool mayWrite(const QUrl &file);
    bool prepare(ChildCommand &command, const QUrl &file);

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    FilmOptions m_film;
    ChildCommand m_filming;
    ChildCommand m_saving;
    SavedFile m_saved;
};

} // namespace app
