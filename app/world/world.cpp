#include "app/world/world.h"

namespace app {

double World::durationS() const
{
    return settings.durationS.value_or(tour->durationS());
}

std::vector<tour::PhaseSpan> World::phases() const
{
    const double stretch = durationS() / tour->durationS();
    std::vector<tour::PhaseSpan> spans = tour->phases();
    for (tour::PhaseSpan &span : spans) {
        span.startS *= stretch;
        span.durationS *= stretch;
    }
    return spans;
}

tour::Moment World::at(double timeS) const
{
    const double stretch = durationS() / tour->durationS();
    // Rounding must not move a time that lies on a phase's boundary into the phase before.
    double tourTimeS = timeS == durationS() ? 0 : timeS / stretch;
    for (const tour::PhaseSpan &span : tour->phases()) {
        if (timeS == span.startS * stretch)
            tourTimeS = span.startS;
    }
    tour::Moment moment = tour->at(tourTimeS);
    moment.timeS *= stretch;
    moment.speedMps /= stretch;
    return moment;
}

} // namespace app
