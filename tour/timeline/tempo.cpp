#include "tour/timeline/tempo.h"

#include "tour/curves/samples.h"
#include "tour/timeline/drive.h"

namespace tour {
namespace {

constexpr double never = osm::Box::infinity;
constexpr double usualHoldS = 1.8;

double closenessOf(double sinceDiveS, double untilDiveS, double diveS)
{
    return 1 - osm::smoothstep(0, diveS, sinceDiveS) * osm::smoothstep(0, diveS, untilDiveS);
}

struct Speeds {
    double cruiseMps = 0;
    double streetMps = 0;

    double diveS() const { return std::clamp(std::log(cruiseMps / streetMps) / 1.5, 2.2, 3.6); }
    double at(double closeness) const
    {
        return cruiseMps * std::pow(std::min(1.0, streetMps / cruiseMps), closeness);
    }
};

/// The dives along a stretch, and the time that they and the cruises between them take.
struct Plan {
    double lengthM = 0;
    Speeds speeds;
    std::vector<Beat> dives; ///< in order

    double holdS(std::size_t dive) const { return std::max(dives[dive].holdS, usualHoldS); }

    Stretch heldAt(std::size_t dive) const
    {
        const double halfM =
            std::min(speeds.streetMps * usualHoldS, lengthM / double(3 * dives.size())) / 2;
        const double atM = std::clamp(dives[dive].atM, halfM, lengthM - halfM);
        const auto halfway = [&](std::size_t other) {
            return (dives[dive].atM + dives[other].atM) / 2;
        };
        return {std::max(atM - halfM, dive > 0 ? halfway(dive - 1) : 0),
                std::min(atM + halfM, dive + 1 < dives.size() ? halfway(dive + 1) : lengthM)};
    }

    /// Cruise N comes before dive N.
    Stretch cruiseAt(std::size_t cruise) const
    {
        return {cruise > 0 ? heldAt(cruise - 1).toM : 0,
                cruise < dives.size() ? heldAt(cruise).fromM : lengthM};
    }

    /// How far a cruise that lasts so long has come after each of its equal steps.
    std::vector<double> coveredM(std::size_t cruise, double seconds, int steps) const
    {
        std::vector<double> meters{0};
        for (int step = 0; step < steps; ++step) {
            const double timeS = seconds * (step + 0.5) / steps;
            const double closeness =
                closenessOf(cruise > 0 ? timeS : never,
                            cruise < dives.size() ? seconds - timeS : never, speeds.diveS());
            meters.push_back(meters.back() + speeds.at(closeness) * seconds / steps);
        }
        return meters;
    }

    double cruiseS(std::size_t cruise) const
    {
        constexpr int steps = 24;
        const double meters = std::max(0.0, cruiseAt(cruise).lengthM());
        const double rampsS = 2 * speeds.diveS();
        if (const double rampsM = coveredM(cruise, rampsS, steps).back(); meters >= rampsM)
            return rampsS + (meters - rampsM) / speeds.cruiseMps;
        return solveRising([&](double seconds) { return coveredM(cruise, seconds, steps).back(); },
                           meters, 0, rampsS);
    }

    double durationS() const
    {
        double seconds = cruiseS(dives.size());
        for (std::size_t i = 0; i < dives.size(); ++i)
            seconds += cruiseS(i) + holdS(i);
        return seconds;
    }

    void appendCruise(std::size_t cruise, std::vector<double> &timesS,
                      std::vector<double> &alongM) const
    {
        const double seconds = cruiseS(cruise);
        const Stretch stretch = cruiseAt(cruise);
        if (stretch.lengthM() < 1e-6)
            return;
        const int steps = int(std::clamp(seconds * 100, 4.0, 40'000.0));
        const std::vector<double> meters = coveredM(cruise, seconds, steps);
        const double startS = timesS.back();
        for (int step = 1; step <= steps; ++step) {
            timesS.push_back(startS + seconds * step / steps);
            alongM.push_back(osm::mix(stretch.fromM, stretch.toM, meters[step] / meters.back()));
        }
    }
};

/// Those that it dives to, in order, and those that it only slows for. Each dive makes the cruise
/// faster, and so there are no more than keep that calm.
std::pair<std::vector<Beat>, std::vector<Beat>> chooseDives(const Agenda &agenda,
                                                            const Tempo::Request &request)
{
    constexpr std::size_t mostDives = 24;
    const Stretch &stretch = request.stretch;
    const double seconds = request.seconds.value_or(never);
    Plan plan{stretch.lengthM(), {0, request.streetMps}, {}};
    std::vector<Beat> passed;
    for (const Beat &beat : agenda.beats) {
        if (beat.atM < stretch.fromM - 1 || beat.atM > stretch.toM + 1)
            continue;
        Plan tried = plan;
        const double atM = std::clamp(beat.atM - stretch.fromM, 0.0, plan.lengthM);
        tried.dives.insert(std::ranges::upper_bound(tried.dives, atM, {}, &Beat::atM),
                           {atM, beat.holdS});
        const double mostHaste = beat.holdS > 0 ? 4.5 : 2.2; // as against an even speed
        tried.speeds.cruiseMps = std::max(mostHaste * plan.lengthM / seconds,
                                          (beat.holdS > 0 ? 12 : 5) * request.streetMps);
        if (plan.dives.size() < (beat.holdS > 0 ? mostDives : mostDives / 4)
            && (!request.seconds || tried.durationS() < seconds))
            plan = tried;
        else if (beat.holdS > 0)
            passed.push_back(beat);
    }
    for (Beat &beat : plan.dives)
        beat.atM += stretch.fromM;
    return {plan.dives, passed};
}

/// Distance, drawn out where the rider was slow and around beats, so that it passes at one speed.
class Effort {
public:
    Effort(const Agenda &agenda, const Tempo::Request &request, const std::vector<Beat> &beats,
           double cruiseMps)
        : m_stretch(request.stretch)
    {
        constexpr int steps = 4000;
        const double stepM = m_stretch.lengthM() / steps;
        double beatsM = 0;
        for (const Beat &beat : beats)
            beatsM += beat.holdS * cruiseMps;
        const double room =
            request.seconds ? std::min(1.0, 0.6 * m_stretch.lengthM() / std::max(beatsM, 1.0)) : 1;
        std::vector<double> stepsM(steps, stepM);
        for (int i = 0; i < steps && agenda.paceAt && !request.cruiseMps; ++i)
            stepsM[i] /= std::clamp(agenda.paceAt(m_stretch.fromM + (i + 0.5) * stepM, cruiseMps),
                                    0.25, 4.0);
        for (const Beat &beat : beats)
            stepsM[std::clamp(int((beat.atM - m_stretch.fromM) / stepM), 1, steps - 2)] +=
                room * beat.holdS * cruiseMps;
        for (const double meters : blurred(stepsM, std::min(0.7 * cruiseMps / stepM, steps / 8.0)))
            m_effortsM.push_back(m_effortsM.back() + std::max(meters, stepM / 4));
    }

    double totalM() const { return m_effortsM.back(); }
    double at(double alongM) const
    {
        return linearAt(m_effortsM, (alongM - m_stretch.fromM) / m_stretch.lengthM()
                                        * double(m_effortsM.size() - 1));
    }
    double alongM(double effortM) const
    {
        return osm::mix(m_stretch.fromM, m_stretch.toM,
                        positionOf(m_effortsM, effortM) / double(m_effortsM.size() - 1));
    }

private:
    Stretch m_stretch;
    std::vector<double> m_effortsM{0};
};

} // namespace

double Tempo::closenessAt(double timeS) const
{
    const auto next = std::ranges::upper_bound(dives, timeS, {}, &Dive::fromS);
    return closenessOf(next == dives.begin() ? never : std::max(0.0, timeS - next[-1].toS),
                       next == dives.end() ? never : next->fromS - timeS, diveS);
}

Tempo tempoOf(const Agenda &agenda, const Tempo::Request &request)
{
    constexpr double finestStepS = 0.05;
    constexpr double mostSteps = 40'000;
    const double lengthM = request.stretch.lengthM();
    const double naturalMps = request.cruiseMps.value_or(
        std::max(2 * request.streetMps, lengthM / (12 * std::pow(lengthM / 1000, 0.4))));
    const double roughMps = request.seconds ? 1.5 * lengthM / *request.seconds : naturalMps;

    const auto [dived, passed] = chooseDives(agenda, request);
    const Effort effort(agenda, request, passed, roughMps);
    Plan plan{effort.totalM(), {naturalMps, request.streetMps}, {}};
    for (const Beat &beat : dived)
        plan.dives.push_back({effort.at(beat.atM), beat.holdS});
    if (request.seconds) {
        const auto spareS = [&](double logMps) {
            plan.speeds.cruiseMps = std::exp(logMps);
            return *request.seconds - plan.durationS();
        };
        spareS(solveRising(spareS, 0, -10, 20));
    }

    Tempo tempo{.cruiseMps = plan.speeds.cruiseMps, .diveS = plan.speeds.diveS()};
    std::vector<double> timesS{0};
    std::vector<double> effortsM{0};
    for (std::size_t i = 0; i <= plan.dives.size(); ++i) {
        plan.appendCruise(i, timesS, effortsM);
        if (i == plan.dives.size())
            break;
        tempo.dives.push_back({timesS.back(), timesS.back() + plan.holdS(i)});
        timesS.push_back(tempo.dives.back().toS);
        effortsM.push_back(plan.heldAt(i).toM);
    }
    tempo.durationS = request.seconds.value_or(timesS.back());
    const int steps = int(std::clamp(std::ceil(tempo.durationS / finestStepS), 4.0, mostSteps));
    for (int step = 0; step <= steps; ++step)
        tempo.progressM.push_back(
            effort.alongM(linearAt(effortsM, positionOf(timesS, timesS.back() * step / steps))));
    return tempo;
}

} // namespace tour
