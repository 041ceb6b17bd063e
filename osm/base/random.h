#pragma once

#include <cstdint>

namespace osm {

/// Variation that is the same on every run and platform (SplitMix64). Seed it with an OSM id.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    bool chance(double probability) { return between(0, 1) < probability; }

    template <typename Choices>
    const auto &pick(const Choices &choices)
    {
        return choices[next() % choices.size()];
    }

private:
    std::uint64_t m_state;
};

} // namespace osm
