#pragma once

#include "tour/timeline/pass.h"

namespace tour {

/// One shot's part of a drive. It keeps the drive's pace, but brakes for each pause, and at an end
/// that meets a flight. Only a shot with both an end and seconds is faster or slower.
class StreetPass : public Pass {
public:
    /// Throws badShot().
    StreetPass(const Drives &drives, const Shot &shot, const Setting &setting);

    double durationS() const override { return m_durationS; }
    double onwardM() const override;
    Stretch stretch() const override;
    Moment at(double timeS) const override;
    double roughTimeS(double progressM) const override;
    Spell spellAt(double timeS, const osm::Box &place) const override;

private:
    /// From one halt to the next. All but `startS` is in the drive's time.
    struct Leg {
        double fromS = 0;
        double toS = 0;
        double rampInS = 0;
        double rampOutS = 0;
        double startS = 0;

        double lengthS() const { return toS - fromS + (rampInS + rampOutS) / 2; }
    };

    double driveTimeS(double timeS) const;

    std::shared_ptr<const Drive> m_drive;
    std::vector<Leg> m_legs;
    double m_rate = 1;
    double m_fromM = 0;
    double m_durationS = 0;
};

} // namespace tour
