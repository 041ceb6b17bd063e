#pragma once

#include "app/world/option_values.h"

#include <QJsonValue>

/// What options and the keys of shots have in common.
namespace app::kinds {

/// A kind of value: how the option's texts become it, and how it is saved.
template <typename Read, typename Save>
struct ValueKind {
    QString name;
    Read read;
    Save save;
    bool addsUp = false;
};

template <typename Read, typename Save>
auto single(const QString &name, const Read &read, const Save &save)
{
    return ValueKind{name, [read](const QStringList &texts) { return read(texts.last()); }, save};
}

inline constexpr auto asItIs = [](const auto &value) { return value; };
inline constexpr auto asText = [](const auto &value) { return toText(value); };

inline auto number(const QString &name, Range range)
{
    return single(name, [range](const QString &text) { return toNumber(text, range); }, asItIs);
}

inline auto text(const QString &name)
{
    return single(name, asItIs, asItIs);
}

template <typename Enum>
auto choice(const QStringList &names)
{
    return single(
        names.join('|'), [names](const QString &text) { return Enum(toChoice(text, names)); },
        [names](Enum value) { return names[int(value)]; });
}

inline auto onOrOff()
{
    return choice<bool>({"off", "on"});
}

inline auto townTime()
{
    return single("DATE", toTownTime, asText);
}

inline auto weather()
{
    return choice<scene::Weather>({"clear", "cloudy", "overcast", "fog", "rain", "snow"});
}

inline auto camera()
{
    return choice<tour::TourOptions::Camera>({"chase", "driver", "follow"});
}

/// Null for a value that is unset.
template <typename Kind, typename Value>
QJsonValue saved(const Kind &kind, const Value &value)
{
    if constexpr (requires { value.has_value(); })
        return value ? saved(kind, *value) : QJsonValue();
    else if constexpr (requires { value.isNull(); })
        return value == Value() ? QJsonValue() : kind.save(value);
    else
        return kind.save(value);
}

} // namespace app::kinds
