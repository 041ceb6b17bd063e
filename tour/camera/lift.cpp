#include "tour/camera/lift.h"

#include "osm/geometry/vec.h"

namespace tour {

double humpAt(double peakAt, double fraction)
{
    return osm::smoothstep(fraction < peakAt ? 0 : 1, peakAt, fraction);
}

void Lift::add(std::vector<double> needsM)
{
    for (auto worst = std::ranges::max_element(needsM); *worst > 1e-3;
         worst = std::ranges::max_element(needsM)) {
        const Hump hump{double(worst - needsM.begin()) / checks, 1.1 * *worst + 0.01};
        for (int i = 1; i < checks; ++i)
            needsM[i] -= hump.heightM * humpAt(hump.peakAt, double(i) / checks);
        m_humps.push_back(hump);
    }
}

double Lift::atM(double fraction) const
{
    double sumM = 0;
    for (const Hump &hump : m_humps)
        sumM += hump.heightM * humpAt(hump.peakAt, fraction);
    return sumM;
}

double Lift::abruptness() const
{
    double sum = 0;
    for (const Hump &hump : m_humps)
        sum += hump.heightM / std::pow(std::min(hump.peakAt, 1 - hump.peakAt), 2);
    return sum;
}

} // namespace tour
