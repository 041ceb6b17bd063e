#pragma once

#include "tour/timeline/drive.h"

namespace tour {

/// How far a clock has come that starts from rest, and takes `rampS` to reach its rate of 1.
double easedS(double timeS, double rampS);

/// One shot's stretch of the route, as its camera sees it.
class Pass {
public:
    struct Setting {
        std::size_t index = 0; ///< of the shot
        double fromM = 0;      ///< unless the shot says
        bool startsAtRest = false;
        bool endsAtRest = false;
    };

    /// Throws badShot().
    static std::shared_ptr<const Pass> of(const Drives &drives, const Shot &shot,
                                          const Setting &setting);

    virtual ~Pass() = default;

    virtual double durationS() const = 0;
    /// Where a drive that follows it begins.
    virtual double onwardM() const = 0;
    virtual Stretch stretch() const = 0;
    /// It runs on past its end.
    virtual Moment at(double timeS) const = 0;
    /// About when it passes a place. It never waits for a camera to be solved.
    virtual double roughTimeS(double progressM) const = 0;
    /// Infinite at an end of the pass.
    virtual Spell spellAt(double timeS, const osm::Box &place) const = 0;
};

} // namespace tour
