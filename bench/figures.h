#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace bench {

inline double rounded(double value)
{
    return std::round(100 * value) / 100;
}

/// 0 if there are no values.
inline double percentile(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    std::ranges::sort(values);
    return rounded(values[std::size_t(share * double(values.size() - 1))]);
}

} // namespace bench
