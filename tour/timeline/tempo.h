#pragma once

#include "tour/route/route.h"
#include "tour/timeline/agenda.h"

namespace tour {

/// How the follow camera spends its time on a stretch: it cruises, and for as many beats as there
/// is time for, it dives to the street and slows to the rider's own speed.
struct Tempo {
    struct Request {
        Stretch stretch;
        double streetMps = 0;
        std::optional<double> seconds;
        std::optional<double> cruiseMps; ///< without either, one that suits the length
    };

    /// The time at street level for one beat.
    struct Dive {
        double fromS = 0;
        double toS = 0;
    };

    double durationS = 0;
    double cruiseMps = 0;
    double diveS = 0; ///< from cruising down to the street, or back
    std::vector<Dive> dives;
    std::vector<double> progressM; ///< evenly spaced in time

    double stepS() const { return durationS / double(progressM.size() - 1); }
    /// 1 at street level, and 0 while it cruises.
    double closenessAt(double timeS) const;
};

Tempo tempoOf(const Agenda &agenda, const Tempo::Request &request);

} // namespace tour
