#pragma once

#include "app/document/errand.h"

namespace app {

class Stage;

/// What only a track has: the offers that come with a new one, its profile and trim, its photos,
/// and how its figures are shown.
class RideOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString filmOffer READ filmOffer NOTIFY changed)
    Q_PROPERTY(QString mapOffer READ mapOffer NOTIFY changed)
    Q_PROPERTY(bool hasTrack READ hasTrack NOTIFY changed)
    Q_PROPERTY(QList<QPointF> profile READ profile NOTIFY profiled)
    Q_PROPERTY(QPointF marker READ marker NOTIFY moved)
    Q_PROPERTY(double trimFrom READ trimFrom NOTIFY changed)
    Q_PROPERTY(double trimTo READ trimTo NOTIFY changed)
    Q_PROPERTY(QString photosName READ photosName NOTIFY changed)
    Q_PROPERTY(QString photoShift READ photoShift WRITE setPhotoShift NOTIFY changed)
    Q_PROPERTY(bool showsFigures READ showsFigures WRITE setShowsFigures NOTIFY changed)
    Q_PROPERTY(int trail READ trail WRITE setTrail NOTIFY changed)
    Q_PROPERTY(int units READ units WRITE setUnits NOTIFY changed)

public:
    RideOptions(Document &document, Stage &stage);

    /// Each is empty unless there is something to offer.
    QString filmOffer() const;
    QString mapOffer() const;
    /// Of the track that is asked for, once that is on screen.
    Q_INVOKABLE void makeFilm() { m_film.run(); }
    Q_INVOKABLE void declineFilm();
    Q_INVOKABLE void declineMap();

    bool hasTrack() const { return m_profile.distanceM.lengthM() > 0; }
    /// Of all that is not private, however it is trimmed.
    QList<QPointF> profile() const;
    QPointF marker() const;
    /// These are shares of the profile.
    double trimFrom() const;
    double trimTo() const;
    Q_INVOKABLE void trim(double from, double to);
    Q_INVOKABLE QString distanceTextAt(double share) const;

    QString photosName() const;
    /// A folder, or a picture in it. An empty URL takes them away.
    Q_INVOKABLE void setPhotos(const QUrl &place);
    QString photoShift() const;
    void setPhotoShift(const QString &text);
    bool showsFigures() const { return m_document.settings().picture.overlays.ride; }
    void setShowsFigures(bool areShown);
    int trail() const { return int(m_document.settings().picture.trail); }
    void setTrail(int trail);
    /// 0 as the locale has it, 1 metric, 2 imperial.
    int units() const;
    void setUnits(int units);

signals:
    void changed();
    void profiled();
    void moved();
    void filmMade();
    void failed(const QString &message);

private:
    void noticeWorld();
    void setUpFilm();
    double shareOf(double distanceM) const;

    Document &m_document;
    Stage &m_stage;
    Profile m_profile;
    QStringList m_answeredFilm; ///< the tracks for which each offer was answered
    QStringList m_answeredMap;
    double m_coverage = 1;
    Errand m_film;
};

} // namespace app
