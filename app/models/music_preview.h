#pragma once

#include "app/models/tour_controller.h"

#include <QElapsedTimer>

namespace app {

/// Plays the film's music in step with the tour, as ffmpeg will lay it under the film.
class MusicPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool isMuted MEMBER m_isMuted WRITE setMuted NOTIFY changed)

public:
    MusicPreview(Document &document, Stage &stage, TourController &tour);
    ~MusicPreview() override;

    void setMuted(bool isMuted);

signals:
    void changed();
    void warned(const QString &message);

private:
    void follow();
    void play();
    void stop();

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    bool m_isMuted = false;
    bool m_hasWarned = false;
    QString m_path; ///< these three are of what is playing
    double m_fromS = 0;
    double m_filmS = 0;
    QElapsedTimer m_sinceStart; ///< invalid in silence
};

} // namespace app
