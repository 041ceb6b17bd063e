#include "tour/timeline/pass.h"

#include <QCoreApplication>

namespace tour {
namespace {

constexpr double nearHaltM = 3;

void checkStretch(double fromM, std::optional<double> toM, double lengthM, std::size_t index)
{
    constexpr double roundingM = 1;
    const QString tooFar =
        QCoreApplication::translate("tour", "The route ends at %1 m.").arg(lengthM, 0, 'f', 1);
    if (fromM > 0 && fromM > lengthM - roundingM)
        throw badShot(index, "from_m", tooFar);
    if (toM && *toM > lengthM + roundingM)
        throw badShot(index, "to_m", tooFar);
    if (toM && *toM < fromM + roundingM)
        throw badShot(
            index, "to_m",
            QCoreApplication::translate("tour", "It must lie beyond the drive's start, at %1 m.")
                .arg(fromM, 0, 'f', 1));
}

} // namespace

double easedS(double timeS, double rampS)
{
    if (timeS >= rampS)
        return timeS - rampS / 2;
    const double share = rampS > 0 ? std::max(timeS, 0.0) / rampS : 0;
    return rampS * share * share * share * (1 - share / 2);
}

Pass::Pass(const Drives &drives, const Shot &shot, const Setting &setting)
    : m_drive(drives.with(shot.drive.camera))
{
    constexpr double brakingS = 4;
    const double fromM = shot.drive.fromM.value_or(setting.fromM);
    checkStretch(fromM, shot.drive.toM, m_drive->lengthM(), setting.index);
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

double Pass::onwardM() const
{
    if (m_legs.back().toS >= m_drive->durationS())
        return 0;
    const double endM = m_drive->at(m_legs.back().toS).progressM;
    return endM < m_drive->lengthM() - nearHaltM ? endM : 0;
}

double Pass::driveTimeS(double timeS) const
{
    const Leg &leg =
        *std::prev(std::ranges::upper_bound(m_legs, std::max(timeS, 0.0), {}, &Leg::startS));
    const double sinceS = (timeS - leg.startS) * m_rate;
    if (leg.rampOutS > 0 && sinceS > leg.lengthS() / 2)
        return leg.toS - easedS(leg.lengthS() - sinceS, leg.rampOutS);
    return std::min(leg.fromS + easedS(sinceS, leg.rampInS), m_drive->durationS());
}

Moment Pass::at(double timeS) const
{
    constexpr double instantS = 1.0 / 1024;
    Moment moment = m_drive->at(driveTimeS(timeS));
    moment.speedMps *= (driveTimeS(timeS + instantS) - driveTimeS(timeS)) / instantS;
    return moment;
}

Spell Pass::spellAt(double timeS, const osm::Box &place) const
{
    const auto timeOf = [this](double driveS) {
        if (driveS <= m_legs.front().fromS || driveS >= m_legs.back().toS)
            return driveS <= m_legs.front().fromS ? -osm::Box::infinity : osm::Box::infinity;
        return solveRising(std::bind_front(&Pass::driveTimeS, this), driveS, 0, m_durationS);
    };
    const double driveS =
        std::min(driveTimeS(std::max(timeS, 0.0)), std::nextafter(m_legs.back().toS, 0.0));
    const Spell spell = m_drive->spellAt(driveS, place);
    return {timeOf(spell.fromS), timeOf(spell.toS), spell.isNear};
}

} // namespace tour
