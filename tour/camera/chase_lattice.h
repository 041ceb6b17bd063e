#pragma once

#include "tour/camera/wake.h"

#include <array>

namespace tour {

/// The places that the chase camera chooses among, and what each costs at a point of the drive.
class ChaseLattice {
public:
    static constexpr int heightCount = 24;

    /// One for each height.
    using Column = std::array<float, heightCount>;

    ChaseLattice(const Wake &wake, double chaseM, const Obstacles &obstacles);

    /// Both ascend. Heights are above the wake.
    const std::vector<double> &behindM() const { return m_behindM; }
    const std::vector<double> &heightsM() const { return m_heightsM; }

    /// One column for each distance behind.
    std::vector<Column> costsAt(double alongM) const;

private:
    void charge(Column &column, double fromM, double toM, float cost) const;
    void chargeEye(Column &column, const Vec3 &base, const Surroundings &surroundings,
                   bool needsSky) const;
    Column sightCosts(const Vec3 &base, const Vec3 &target, const Surroundings &surroundings) const;

    const Wake &m_wake;
    const Obstacles &m_obstacles;
    std::vector<double> m_behindM;
    std::vector<double> m_heightsM;
    std::vector<Column> m_framingCosts;
};

} // namespace tour
