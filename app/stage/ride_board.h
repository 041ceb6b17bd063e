#pragma once

#include "app/stage/trail_colors.h"
#include "app/stage/units.h"
#include "scene/mesh/view.h"
#include <QQmlEngine>
#include <QUrl>

namespace app {

/// One figure of a ride, as the picture writes it.
struct RideFigure {
    Q_GADGET
    QML_VALUE_TYPE(rideFigure)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString number MEMBER number CONSTANT)
    Q_PROPERTY(QString unit MEMBER unit CONSTANT)

public:
    QString name;
    QString number; ///< empty where it is unknown, which leaves its place free
    QString unit;
    friend bool operator==(const RideFigure &, const RideFigure &) = default;
};

/// What a ride lays over the picture: its figures and profile, its totals, a photo, and the mark of
/// a rider who is too far away to be seen.
class RideBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QList<QPointF> profile READ profile NOTIFY setUp)
    Q_PROPERTY(QString lowest MEMBER m_lowest NOTIFY setUp)
    Q_PROPERTY(QString highest MEMBER m_highest NOTIFY setUp)
    Q_PROPERTY(QList<app::RideFigure> totals MEMBER m_totals NOTIFY setUp)
    Q_PROPERTY(QStringList scaleEnds MEMBER m_scaleEnds NOTIFY setUp)
    Q_PROPERTY(QList<QColor> scale READ scale CONSTANT)
    Q_PROPERTY(QList<app::RideFigure> figures MEMBER m_figures NOTIFY moved)
    Q_PROPERTY(double opacity MEMBER m_opacity NOTIFY moved)
    Q_PROPERTY(QPointF marker MEMBER m_marker NOTIFY moved)
    Q_PROPERTY(double closingOpacity MEMBER m_closingOpacity NOTIFY moved)
    Q_PROPERTY(bool isClosing MEMBER m_isClosing NOTIFY moved)
    Q_PROPERTY(QPointF riderPixel MEMBER m_riderPixel NOTIFY moved)
    Q_PROPERTY(double riderOpacity MEMBER m_riderOpacity NOTIFY moved)
    Q_PROPERTY(QUrl photo MEMBER m_photo NOTIFY moved)
    Q_PROPERTY(double photoOpacity MEMBER m_photoOpacity NOTIFY moved)
    Q_PROPERTY(bool waitsForPhotos MEMBER m_waitsForPhotos CONSTANT)

public:
    explicit RideBoard(bool waitsForPhotos) : m_waitsForPhotos(waitsForPhotos) {}

    void setWorld(const World &world, const PictureSettings &picture);
    void setMoment(const World &world, const PictureSettings &picture, const tour::Moment &moment,
                   const scene::View &view);

    QList<QPointF> profile() const { return m_profile.line; }
    static QList<QColor> scale() { return TrailColors::scale(); }

signals:
    void setUp();
    void moved();

private:
    QList<RideFigure> figuresOf(const tour::Reading &reading) const;
    void showPhoto(const World &world, const tour::Moment &moment);

    bool m_waitsForPhotos;
    Measures m_measures;
    Profile m_profile;
    QString m_lowest;
    QString m_highest;
    QList<RideFigure> m_totals;
    QStringList m_scaleEnds;  ///< empty for a plain trail
    QStringList m_knownNames; ///< of the figures that the ride has anywhere
    QList<RideFigure> m_figures;
    double m_opacity = 0;
    QPointF m_marker;
    bool m_isClosing = false;
    double m_closingOpacity = 0;
    QPointF m_riderPixel;
    double m_riderOpacity = 0;
    QUrl m_photo;
    double m_photoOpacity = 0;
};

} // namespace app
