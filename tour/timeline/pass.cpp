#include "tour/timeline/pass.h"

#include "tour/timeline/follow_pass.h"
#include "tour/timeline/street_pass.h"
#include <QCoreApplication>

namespace tour {
namespace {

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

std::shared_ptr<const Pass> Pass::of(const Drives &drives, const Shot &shot, const Setting &setting)
{
    const bool follows = shot.follows() && !drives.route().path.empty();
    checkStretch(shot.drive.fromM.value_or(setting.fromM), shot.drive.toM,
                 follows ? drives.route().lengthM : drives.with(shot.drive.camera)->lengthM(),
                 setting.index);
    if (follows)
        return std::make_shared<const FollowPass>(drives, shot, setting);
    return std::make_shared<const StreetPass>(drives, shot, setting);
}

} // namespace tour
