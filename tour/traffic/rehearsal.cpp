#include "tour/traffic/rehearsal.h"

namespace tour {

namespace {

const Moment &momentAt(const Rehearsal &rehearsal, int step)
{
    return rehearsal.moments[std::min(std::size_t(step), rehearsal.moments.size() - 1)];
}

} // namespace

bool Rehearsal::sees(int step, const Line &line, double alongM) const
{
    constexpr double reportedM = 175;
    constexpr std::array sightM{330.0, 200.0, 175.0, 400.0, 600.0};
    if (moments.empty())
        return false;
    const Pose &pose = momentAt(*this, step).pose;
    const Vec3 point = line.along(alongM);
    const Vec3 eye = pose.eye();
    const double awayM = distance(point, eye);
    return distance(point.xy(), pose.target.xy())
               < reportedM + (line.mode >= Line::Mode::Tram ? 70 : 0)
           || (awayM < sightM[std::size_t(line.mode)]
               && dot(point - eye, normalized(pose.target - eye)) > 0.5 * awayM);
}

void Rehearsal::alongOwnWay(int fromStep, int toStep, double behindM,
                            const std::function<void(const Vec3 &, Vec2)> &visit) const
{
    const double halfM = typeOf(own).lengthM / 2;
    for (int step = fromStep; step < toStep && !moments.empty(); ++step) {
        const Moment &from = momentAt(*this, step);
        const Moment &to = momentAt(*this, step + 1);
        const Vec3 start =
            from.vehicle - from.vehicleForward * (step == fromStep ? behindM + halfM : 0);
        const Vec3 end = to.vehicle + to.vehicleForward * (step + 1 == toStep ? halfM : 0);
        for (const auto &[a, b] :
             {osm::Edge{start, from.vehicle}, {from.vehicle, to.vehicle}, {to.vehicle, end}}) {
            const int count = int(std::ceil(distance(a, b) / 0.7));
            for (int i = 0; i <= count && count > 0; ++i)
                visit(mix(a, b, double(i) / count), from.vehicleForward.xy());
        }
    }
}

} // namespace tour
