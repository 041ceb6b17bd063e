#pragma once

#include "tour/timeline/pass.h"
#include "tour/timeline/tempo.h"

namespace tour {

/// The follow camera. It always shows its whole stretch, from a height that suits its speed and
/// along the route's general direction. The side from which it comes down to each beat needs the
/// cells there, and is chosen when it is first asked for.
class FollowPass : public Pass {
public:
    /// It must not outlive the drives.
    FollowPass(const Drives &drives, const Shot &shot, const Setting &setting);

    double durationS() const override { return m_tempo.durationS + (m_rampInS + m_rampOutS) / 2; }
    double onwardM() const override
    {
        return m_stretch.toM < m_route.lengthM - 20 ? m_stretch.toM : 0;
    }
    Stretch stretch() const override { return m_stretch; }
    Moment at(double timeS) const override;
    double roughTimeS(double progressM) const override;
    Spell spellAt(double timeS, const osm::Box &place) const override;

private:
    /// The view at street level.
    struct Approach {
        double turnDeg = 0; ///< from the azimuth up high
        double elevationDeg = 0;
        double backingM = 0; ///< it stays this much farther off, as over a wood
    };

    // These take the tempo's time, which does not ease at the ends.
    double tempoS(double timeS) const;
    double progressM(double timeS) const;
    double distanceM(double timeS, double backingM = 0) const;
    Pose poseAt(double timeS, const Approach &approach) const;
    Approach approachAt(double timeS) const;

    void aimFromAbove();
    Approach chooseApproach(std::size_t dive) const;
    Vec3 roughPoint(double alongM) const;
    /// On the drawn road, as far as an eye at this distance can tell.
    Vec3 riderAt(double alongM, double awayM) const;

    const Route &m_route;
    const Obstacles &m_obstacles;
    Stretch m_stretch;
    double m_rampInS;
    double m_rampOutS;
    Tempo m_tempo;
    double m_lowM;  ///< from the rider at street level
    double m_highM; ///< and while it cruises
    // One for each of the tempo's steps.
    std::vector<Vec3> m_targets;
    std::vector<double> m_azimuthsDeg;
    std::vector<double> m_elevationsDeg;
    osm::Memo<std::size_t, Approach> m_approaches{32};
    osm::Memo<std::size_t, std::vector<Vec3>> m_seats{16};
};

} // namespace tour
