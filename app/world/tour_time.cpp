#include "app/world/tour_time.h"

#include "app/world/option_values.h"

#include <QCoreApplication>

namespace app {
namespace {

const QStringList phaseNames{"circle", "descend", "drive"};

} // namespace

QString phaseName(tour::Phase phase)
{
    return phaseNames[int(phase)];
}

TourTime::TourTime(const QString &text)
{
    constexpr double longestS = 1e9;
    try {
        if (text.contains(':'))
            m_phase = tour::Phase(toChoice(text.section(':', 0, 0), phaseNames));
        m_amount = m_phase ? toNumber(text.section(':', 1), {0, 1}) : toNumber(text, {0, longestS});
    } catch (const BadValue &) {
        throw BadValue(
            QCoreApplication::translate(
                "app", "seconds, or circle, descend or drive with a fraction, such as drive:0.5"),
            text.section(':', 0, 0), m_phase || !text.contains(':') ? QStringList() : phaseNames);
    }
}

double TourTime::secondsIn(const World &world) const
{
    if (!m_phase)
        return m_amount;
    const std::vector<tour::PhaseSpan> spans = world.phases();
    double leftS = 0;
    for (const tour::PhaseSpan &span : spans)
        leftS += span.phase == m_phase ? m_amount * span.durationS : 0;

    std::optional<double> endS;
    for (auto span = spans.begin(); span != spans.end(); ++span) {
        if (span->phase != m_phase)
            continue;
        if (leftS < span->durationS && m_amount < 1)
            return span->startS + leftS;
        leftS -= span->durationS;
        endS = span + 1 == spans.end() ? world.durationS() : span[1].startS;
    }
    if (endS)
        return *endS;
    throw osm::Error(
        QCoreApplication::translate("app", "This tour has no %1 phase.").arg(phaseName(*m_phase)));
}

} // namespace app
