#pragma once

#include "app/document/director.h"
#include "app/document/errand.h"

#include <QTimer>

namespace app {

/// One shot's stretch of the timeline, which runs from 0 to 1.
struct PhaseBand {
    Q_GADGET
    QML_VALUE_TYPE(phaseBand)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(double start MEMBER start CONSTANT)
    Q_PROPERTY(double span MEMBER span CONSTANT)

public:
    QString name;
    double start = 0;
    double span = 0;
};

/// Plays the tour on a stage, and lets the user take the camera.
class TourController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool isAuto READ isAuto WRITE setAuto NOTIFY moved)
    Q_PROPERTY(bool isPlaying READ isPlaying NOTIFY moved)
    Q_PROPERTY(bool isScrubbing MEMBER m_isScrubbing WRITE setScrubbing NOTIFY moved)
    Q_PROPERTY(double rate MEMBER m_rate WRITE setRate NOTIFY moved)
    Q_PROPERTY(double position READ position WRITE setPosition NOTIFY moved)
    Q_PROPERTY(QString phaseText READ phaseText NOTIFY moved)
    Q_PROPERTY(QString clockText READ clockText NOTIFY moved)
    Q_PROPERTY(QList<app::PhaseBand> phases READ phases NOTIFY phasesChanged)
    Q_PROPERTY(bool hasChase READ hasChase NOTIFY phasesChanged)

public:
    enum class View { Overview, Top, Skyline, Street };
    Q_ENUM(View)

    TourController(Document &document, Stage &stage);

    bool isAuto() const { return m_director.isAuto(); }
    bool isPlaying() const { return isAuto() && !m_isPaused; }
    /// Whether its time runs as a film's would.
    bool isInRealTime() const
    {
        return isPlaying() && m_rate == 1 && !m_isScrubbing && !m_director.isGliding()
               && !m_director.isPreviewing();
    }
    bool isMoving() const { return m_director.isMoving(); }
    double position() const;
    QString phaseText() const;
    QString clockText() const;
    QList<PhaseBand> phases() const;

    /// Whether any of it is seen from behind the vehicle.
    bool hasChase() const { return chaseTimeS().has_value(); }

    void setAuto(bool isAuto);
    void setScrubbing(bool isScrubbing);
    void setRate(double rate);
    void setPosition(double position);

    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void showView(app::TourController::View view);

    /// Flies to the view that the tour opens with, and stays there.
    Q_INVOKABLE void reset();

    /// Looks in on the drive from wherever the tour is, so that the chase distance can be judged.
    /// It comes back a moment after the slider is no longer held.
    Q_INVOKABLE void previewChase(bool isHeld);

    void advance(double seconds);
    void orbit(double azimuthDeg, double elevationDeg);
    void dolly(double distanceFactor);
    void pan(osm::Vec2 offsetM);
    void setThrust(const osm::Vec3 &thrust);
    void flyTo(osm::Vec2 place);
    void flyTo(const tour::Pose &pose, const tour::Lens &lens = {});
    /// Cuts to a time within a shot, or else to where its caption is up, and pauses.
    void showShot(std::size_t index, std::optional<double> sinceS = {});

    /// Plays from the swoop down to the route.
    void showRoute();
    /// Plays from the beginning, once the world that the settings ask for is on screen.
    void replay() { m_replay.run(); }

signals:
    void moved();
    void phasesChanged();

private:
    std::optional<double> chaseTimeS() const;
    void playFrom(double timeS);
    void show();

    Document &m_document;
    Stage &m_stage;
    Director m_director;
    QTimer m_previewTimer;
    Errand m_replay;
    bool m_isPaused = false;
    bool m_isScrubbing = false;
    double m_rate = 1;
};

} // namespace app
