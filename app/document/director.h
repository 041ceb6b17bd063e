#pragma once

#include "app/world/world.h"

namespace app {

/// Decides the moment on screen: the tour's, one steered by hand, or a glide between the two. It
/// has no clock of its own, and does nothing until it has a world.
class Director {
public:
    using Steering = std::function<tour::Pose(const tour::Pose &, const tour::Obstacles &)>;

    /// Keeps the phase and the fraction of it, and a pose that was steered by hand.
    void setWorld(std::shared_ptr<const World> world);

    /// Starts the tour of another place from its beginning.
    void restart(std::shared_ptr<const World> world);

    void advance(double seconds);
    tour::Moment moment() const;

    bool isAuto() const { return m_isAuto; }
    bool isGliding() const { return m_glide.has_value(); }

    /// Whether advance() would change the moment.
    bool isMoving() const;

    /// These take over from exactly the current pose.
    void steer(const Steering &step);
    /// The lens stays until the next glide.
    void glideTo(const Steering &destination, const tour::Lens &lens = {});

    /// Flies while it is not zero: x to the right, y forward, z up, each from -1 to 1.
    void setThrust(const osm::Vec3 &thrust);

    /// Glides back to where the tour was left.
    void resume();
    void glideToTour(double timeS);

    /// Cuts to a time of the tour.
    void seek(double timeS);

    /// Shows a time of the tour and holds everything still, until it is unset or the user steers.
    void setPreview(std::optional<double> timeS) { m_previewS = timeS; }
    bool isPreviewing() const { return m_previewS.has_value(); }

    /// Until a world with this crop arrives, the circle is scaled to suit it.
    void setCropRadius(double radiusM) { m_cropRadiusM = radiusM; }
    /// Tour seconds for each real one; 0 holds the tour still.
    void setRate(double rate) { m_rate = rate; }

private:
    struct Glide {
        tour::Pose from;
        tour::Lens fromLens;
        double fraction = 0;
    };

    void advanceFlight(double seconds);

    std::shared_ptr<const World> m_world;
    double m_clockS = 0; ///< not wrapped, so that later loops fade in
    std::optional<double> m_previewS;
    double m_cropRadiusM = 0;
    double m_rate = 1;
    double m_pace = 1; ///< rises from 0 after a glide, so that the tour eases away
    bool m_isAuto = true;
    tour::Pose m_manualPose;
    tour::Lens m_manualLens;
    std::optional<Glide> m_glide;
    osm::Vec3 m_thrust;
    osm::Vec3 m_flight; ///< follows the thrust with a lag
};

} // namespace app
