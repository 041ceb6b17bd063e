#include "tour/timeline/street_pass.h"

#include <QCoreApplication>

namespace tour {
namespace {

constexpr double nearHaltM = 3;

} // namespace

StreetPass::StreetPass(const Drives &drives, const Shot &shot, const Setting &setting)
    : m_drive(drives.with(shot.drive.camera))
{
    constexpr double brakingS = 4;
    const double fromM = m_fromM = shot.drive.fromM.value_or(setting.fromM);
    const double pauseS = shot.drive.pauseS.value_or(0);

    std::vector<double> haltsS{m_drive->timeAtS(fromM)};
    for (const double stopM : drives.route().stopsM) {
        if (pauseS > 0 && stopM > fromM + nearHaltM
            && stopM < shot.drive.toM.value_or(m_drive->lengthM()) - nearHaltM)
            haltsS.push_back(m_drive->timeAtS(stopM));
    }
    // Gives the time in motion.
    const auto layLegs = [&](double endS) {
        m_legs.clear();
        double movingS = 0;
        for (std::size_t i = 0; i < haltsS.size() && (i == 0 || haltsS[i] < endS); ++i) {
            const double toS = std::min(endS, i + 1 < haltsS.size() ? haltsS[i + 1] : endS);
            const double rampS = std::min(brakingS, toS - haltsS[i]);
            const bool startsAtRest = i > 0 || (setting.startsAtRest && haltsS[i] > 0);
            const bool endsAtRest =
                toS < endS || (setting.endsAtRest && toS < m_drive->durationS());
            movingS += m_legs
                           .emplace_back(Leg{haltsS[i], toS, startsAtRest ? rampS : 0,
                                             endsAtRest ? rampS : 0})
                           .lengthS();
        }
        return movingS;
    };
    const auto pausesS = [&] { return pauseS * double(m_legs.size() - 1); };
    const auto naturalS = [&](double endS) {
        const double movingS = layLegs(endS);
        return movingS + pausesS();
    };

    double endS = m_drive->timeAtS(shot.drive.toM.value_or(m_drive->lengthM()));
    if (shot.seconds && !shot.drive.toM && naturalS(endS) > *shot.seconds) {
        constexpr double shortOfHaltS = 1e-6; // whose pause there is no time for
        endS = solveRising(naturalS, *shot.seconds, haltsS.front(), endS) - shortOfHaltS;
    }
    const double movingS = layLegs(endS);
    m_durationS = shot.seconds.value_or(movingS + pausesS());
    if (m_durationS <= pausesS())
        throw badShot(
            setting.index, "seconds",
            QCoreApplication::translate("tour", "The pauses alone take %1 s.").arg(pausesS()));
    m_rate = movingS / (m_durationS - pausesS());
    for (std::size_t i = 1; i < m_legs.size(); ++i)
        m_legs[i].startS = m_legs[i - 1].startS + m_legs[i - 1].lengthS() / m_rate + pauseS;
}

double StreetPass::onwardM() const
{
    if (m_legs.back().toS >= m_drive->durationS())
        return 0;
    const double endM = m_drive->at(m_legs.back().toS).progressM;
    return endM < m_drive->lengthM() - nearHaltM ? endM : 0;
}

Stretch StreetPass::stretch() const
{
    const double endS = m_legs.back().toS;
    return {m_fromM,
            endS < m_drive->durationS() ? m_drive->at(endS).progressM : m_drive->lengthM()};
}

double StreetPass::roughTimeS(double progressM) const
{
    return m_durationS * (progressM - m_fromM) / std::max(stretch().lengthM(), 1.0);
}

double StreetPass::driveTimeS(double timeS) const
{
    const Leg &leg =
        *std::prev(std::ranges::upper_bound(m_legs, std::max(timeS, 0.0), {}, &Leg::startS));
    const double sinceS = (timeS - leg.startS) * m_rate;
    if (leg.rampOutS > 0 && sinceS > leg.lengthS() / 2)
        return leg.toS - easedS(leg.lengthS() - sinceS, leg.rampOutS);
    return std::min(leg.fromS + easedS(sinceS, leg.rampInS), m_drive->durationS());
}

Moment StreetPass::at(double timeS) const
{
    constexpr double instantS = 1.0 / 1024;
    Moment moment = m_drive->at(driveTimeS(timeS));
    moment.speedMps *= (driveTimeS(timeS + instantS) - driveTimeS(timeS)) / instantS;
    return moment;
}

Spell StreetPass::spellAt(double timeS, const osm::Box &place) const
{
    const auto timeOf = [this](double driveS) {
        if (driveS <= m_legs.front().fromS || driveS >= m_legs.back().toS)
            return driveS <= m_legs.front().fromS ? -osm::Box::infinity : osm::Box::infinity;
        return solveRising(std::bind_front(&StreetPass::driveTimeS, this), driveS, 0, m_durationS);
    };
    const double driveS =
        std::min(driveTimeS(std::max(timeS, 0.0)), std::nextafter(m_legs.back().toS, 0.0));
    const Spell spell = m_drive->spellAt(driveS, place);
    return {timeOf(spell.fromS), timeOf(spell.toS), spell.isNear};
}

} // namespace tour
