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
    tour::Moment moment = tour->at(timeS / stretch);
    moment.timeS *= stretch;
    moment.speedMps /= stretch;
    return moment;
}

} // namespace app
