#pragma once

#include "tour/timeline/drive.h"

namespace tour {

/// How far a clock has come that starts from rest, and takes `rampS` to reach its rate of 1.
double easedS(double timeS, double rampS);

/// One shot's part of a drive. It keeps the drive's pace, but brakes for each pause, and at an end
/// that meets a flight. Only a shot with both an end and seconds is faster or slower.
class Pass {
public:
    struct Setting {
        std::size_t index = 0; ///< of the shot
        double fromM = 0;      ///< unless the shot says
        bool startsAtRest = false;
        bool endsAtRest = false;
    };

    /// Throws badShot().
    Pass(const Drives &drives, const Shot &shot, const Setting &setting);

    double durationS() const { return m_durationS; }
    /// Where a drive that follows it begins.
    double onwardM() const;

    /// It runs on past its end.
    Moment at(double timeS) const;
    /// Infinite at an end of the pass.
    Spell spellAt(double timeS, const osm::Box &place) const;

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
    double m_durationS = 0;
};

} // namespace tour
