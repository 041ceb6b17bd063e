#pragma once

#include <QString>
#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace osm {

/// One object's raw tags, in UTF-8.
struct Tags {
    std::vector<std::pair<std::string, std::string>> pairs;

    /// Empty if the key is absent.
    std::string_view operator[](std::string_view key) const
    {
        for (const auto &[name, value] : pairs) {
            if (name == key)
                return value;
        }
        return {};
    }

    QString text(std::string_view key) const { return QString::fromUtf8((*this)[key]); }
    bool has(std::string_view key) const { return !(*this)[key].empty(); }

    /// Present, and not "no", "false" or "0".
    bool isSet(std::string_view key) const { return !isAnyOf(key, {"", "no", "false", "0"}); }

    bool isAnyOf(std::string_view key, std::initializer_list<std::string_view> values) const
    {
        return std::ranges::find(values, (*this)[key]) != values.end();
    }
};

} // namespace osm
