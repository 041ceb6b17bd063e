#include "tour/traffic/simulate.h"

#include "osm/base/random.h"
#include "tour/traffic/agent.h"
#include "tour/traffic/discs.h"

namespace tour {

namespace {

using osm::ActorKind;

constexpr double stepS = Timetable::stepS;
constexpr int nobody = Agent::nobody;
constexpr int ownVehicle = -2;
constexpr int ownWayAhead = -3; ///< its tag is a bearing
constexpr int waitingWay = -4;  ///< of a vehicle that waits for walkers; its tag is that vehicle

ActorKind kindOn(const Line &line, osm::Random &random)
{
    using enum ActorKind;
    constexpr std::array byMode{Car, Cyclist, Walker, Tram, Train};
    const double pick = random.between(0, 1);
    if (line.mode != Line::Mode::Motor || pick > 0.24)
        return byMode[std::size_t(line.mode)];
    return pick < 0.1 && line.suitsBuses ? Bus : pick < 0.1 ? Car : Van;
}

class Simulation {
public:
    Simulation(const LinePlan &plan, const SignalPlan &lights, const Rehearsal &rehearsal)
        : m_lines(plan.lines),
          m_lights(lights),
          m_rehearsal(rehearsal),
          m_claims(plan.square.grown(100))
    {
    }

    std::vector<Timetable::Trip> run()
    {
        std::vector<osm::Random> randoms;
        std::vector<double> departuresS;
        claimOwnWay();
        for (const Line &line : m_lines) {
            osm::Random &random =
                randoms.emplace_back(line.seed + std::uint64_t(std::llround(m_rehearsal.fromS)));
            const double speedMps = 0.8 * line.points[line.points.size() / 2].limitMps;
            for (double atM = headwayS(line, random) * speedMps;
                 atM < double(line.points.size() - 20); atM += headwayS(line, random) * speedMps)
                setOut(line, atM, random);
            departuresS.push_back(m_rehearsal.fromS + headwayS(line, random));
        }
        while (timeS() < m_rehearsal.toS) {
            for (const int agent : m_underWay)
                move(agent);
            strikeThoseInOwnWay();
            ++m_step;
            for (const auto &[point, owner, tag] : std::exchange(m_briefClaims, {}))
                m_claims.remove(point, owner, tag);
            claimOwnWay();
            for (const int agent : m_underWay)
                askWalkersToWait(agent);
            for (const int agent : m_underWay)
                settle(agent);
            std::erase_if(m_underWay, [&](int agent) { return !m_agents[agent].isUnderWay; });
            for (std::size_t i = 0; i < m_lines.size(); ++i) {
                if (departuresS[i] <= timeS() && !m_rehearsal.sees(m_step, m_lines[i], 0)
                    && setOut(m_lines[i], 0, randoms[i]))
                    departuresS[i] = timeS() + headwayS(m_lines[i], randoms[i]);
            }
        }
        std::vector<Timetable::Trip> trips;
        for (Agent &agent : m_agents) {
            agent.trip.frontsM.shrink_to_fit();
            if (agent.trip.frontsM.size() > 3)
                trips.push_back(std::move(agent.trip));
        }
        return trips;
    }

private:
    double timeS() const { return m_rehearsal.fromS + m_step * stepS; }

    double headwayS(const Line &line, osm::Random &random) const
    {
        return -std::log(random.between(1e-6, 1)) / (line.flowPerS * m_rehearsal.busyness);
    }

    bool isInWaitingWay(const Agent &walker) const
    {
        const int point = std::max(walker.claimed, 0);
        return m_claims.find(walker.trip.line->at(point), walker.radiusAt(point),
                             [](const Discs::Disc &disc) { return disc.owner == waitingWay; })
               != nullptr;
    }

    /// Those who are in front of it may go on, but no more step out, or a crowd would hold it
    /// forever.
    void askWalkersToWait(int index)
    {
        constexpr int aheadM = 5;
        const Agent &agent = m_agents[index];
        const Line &line = *agent.trip.line;
        if (line.mode == Line::Mode::Foot || agent.blocker < 0
            || m_agents[agent.blocker].trip.kind != ActorKind::Walker)
            return;
        for (int point = agent.claimed + 1;
             point < std::min(agent.claimed + aheadM, int(line.points.size())); ++point)
            claimBriefly(line.at(point), agent.radiusAt(point), waitingWay, index);
    }

    /// For one step.
    void claimBriefly(const Vec3 &point, double radiusM, int owner, int tag)
    {
        m_briefClaims.emplace_back(point, owner, tag);
        m_claims.add(point, radiusM, owner, tag);
    }

    /// Claims points up to one, as far as they are free.
    void claim(int index, int last)
    {
        Agent &agent = m_agents[index];
        const Line &line = *agent.trip.line;
        agent.blocker = nobody;
        while (agent.claimed < std::min(last, int(line.points.size()) - 1)) {
            const int next = agent.claimed + 1;
            const Vec3 point = line.at(next);
            const double radiusM = agent.radiusAt(next);
            const Discs::Disc *other = m_claims.find(point, radiusM, [&](const Discs::Disc &disc) {
                if (disc.owner == waitingWay)
                    return line.mode == Line::Mode::Foot && !isInWaitingWay(agent);
                if (disc.owner != ownWayAhead)
                    return disc.owner != index;
                const Vec2 ahead = (line.along(next + 0.5) - line.along(next - 0.5)).xy();
                return std::abs(osm::turnDeg(bearingDeg(ahead), disc.tag)) > 20;
            });
            if (other) {
                agent.blocker = other->owner == waitingWay ? other->tag : other->owner;
                return;
            }
            m_claims.add(point, radiusM, index, next);
            agent.claimed = next;
        }
    }

    void release(int index, int before)
    {
        Agent &agent = m_agents[index];
        for (; agent.tail < before; ++agent.tail)
            m_claims.remove(agent.trip.line->at(agent.tail), index, agent.tail);
    }

    void retire(int index, bool isStruck)
    {
        Agent &agent = m_agents[index];
        release(index, agent.claimed + 1);
        agent.isUnderWay = false;
        agent.blocker = nobody;
        if (isStruck)
            agent.trip.frontsM = {};
    }

    bool setOut(const Line &line, double backM, osm::Random &random)
    {
        const ActorKind kind = kindOn(line, random);
        const osm::ActorType &type = typeOf(kind);
        const double lengthM = type.lengthM * type.coaches;
        const int index = int(m_agents.size());
        Agent &agent = m_agents.emplace_back(Agent{.trip = {(random.next() >> 12) | 1,
                                                            &line,
                                                            kind,
                                                            random.pick(type.tints),
                                                            timeS(),
                                                            {float(backM + lengthM)}},
                                                   .lengthM = lengthM,
                                                   .haste = random.between(0.92, 1.03),
                                                   .frontM = backM + lengthM,
                                                   .tail = int(backM),
                                                   .claimed = int(backM) - 1});
        claim(index, int(agent.frontM) + 2);
        if (agent.claimed < int(agent.frontM) + 2) {
            retire(index, true);
            m_agents.pop_back();
            return false;
        }
        m_underWay.push_back(index);
        return true;
    }

    void move(int index)
    {
        Agent &agent = m_agents[index];
        if (!agent.isUnderWay)
            return;
        const double heldM = agent.heldAtM(m_lights, timeS());
        claim(index, agent.pointNeeded(heldM));
        agent.advance(heldM);
    }

    /// The smallest of those who wait for each other in a ring.
    int deadlockedWith(int index) const
    {
        constexpr int longestRing = 24;
        int smallest = index;
        int other = m_agents[index].blocker;
        for (int i = 0; i < longestRing && other >= 0 && other < std::ssize(m_agents);
             ++i, other = m_agents[other].blocker) {
            if (other == index)
                return smallest;
            if (m_agents[other].stoodS == 0)
                break;
            smallest = m_agents[other].lengthM < m_agents[smallest].lengthM ? other : smallest;
        }
        return nobody;
    }

    void settle(int index)
    {
        constexpr double patienceS = 70;
        Agent &agent = m_agents[index];
        if (!agent.isUnderWay)
            return;
        const Line &line = *agent.trip.line;
        release(index, int(agent.frontM - agent.lengthM));
        if (agent.frontM >= double(line.points.size() - 1))
            retire(index, m_rehearsal.sees(m_step, line, agent.frontM));
        else if (agent.stoodS > patienceS)
            retire(index, true);
        else if (const int loser = agent.stoodS > 0 ? deadlockedWith(index) : nobody;
                 loser != nobody)
            retire(loser, true);
    }

    double ownRadiusM() const { return typeOf(m_rehearsal.own).widthM / 2 + 0.15; }

    void claimOwnWay()
    {
        constexpr double cameraM = 12; // nobody drives through a camera that follows low
        constexpr int stepsAhead = 9;
        for (const int owner : {ownVehicle, ownWayAhead}) {
            m_rehearsal.alongOwnWay(
                m_step, m_step + (owner == ownVehicle ? 1 : stepsAhead),
                owner == ownVehicle ? cameraM : 0, [&](const Vec3 &point, Vec2 ahead) {
                    claimBriefly(point, ownRadiusM(), owner, int(bearingDeg(ahead)));
                });
        }
    }

    void strikeThoseInOwnWay()
    {
        const auto isBody = [&](const Discs::Disc &disc) {
            return disc.owner >= 0 && disc.tag <= m_agents[disc.owner].frontM + 1;
        };
        m_rehearsal.alongOwnWay(m_step, m_step + 1, 0, [&](const Vec3 &point, Vec2) {
            while (const Discs::Disc *hit = m_claims.find(point, ownRadiusM(), isBody))
                retire(hit->owner, true);
        });
    }

    const std::vector<Line> &m_lines;
    const SignalPlan &m_lights;
    const Rehearsal &m_rehearsal;
    Discs m_claims;
    std::vector<std::tuple<Vec3, int, int>> m_briefClaims;
    std::vector<Agent> m_agents;
    std::vector<int> m_underWay;
    int m_step = 0;
};

} // namespace

Timetable simulate(std::shared_ptr<const LinePlan> plan, const Rehearsal &rehearsal)
{
    SignalPlan lights(plan->stopLines, rehearsal.moments);
    std::vector<Timetable::Trip> trips;
    if (rehearsal.busyness > 0)
        trips = Simulation(*plan, lights, rehearsal).run();
    return {std::move(plan), std::move(lights), std::move(trips)};
}

} // namespace tour
