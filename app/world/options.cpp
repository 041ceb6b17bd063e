#include "app/world/options.h"

#include "app/world/option_values.h"

namespace app {

const std::vector<Option> &options()
{
    static const std::vector<Option> all = [] {
        std::vector<Option> options;
        for (const OptionGroup &group : optionGroups())
            std::ranges::copy(group.options, std::back_inserter(options));
        return options;
    }();
    return all;
}

WorldSettings withOptions(Option::Trait trait, const WorldSettings &to, const WorldSettings &from)
{
    Settings result{to};
    for (const Option &option : options()) {
        if (option.traits & trait)
            option.copy(result, {from});
    }
    return result.world;
}

bool differInRoute(const WorldSettings &a, const WorldSettings &b)
{
    WorldSettings alike = withOptions(Option::OfCamera, a, b);
    alike.shots = b.shots;
    alike.corrections = b.corrections;
    if (std::ranges::equal(a.via, b.via, {}, &Stop::place, &Stop::place))
        alike.via = b.via;
    return alike != b;
}

QStringList machineArguments(const Settings &settings)
{
    QStringList arguments;
    for (const Option &option : options()) {
        if (option.scope != Option::Scope::Machine)
            continue;
        for (const QString &text : textsOf(option.save(settings)))
            arguments += "--" + option.name + (option.valueName.isEmpty() ? "" : '=' + text);
    }
    if (!settings.world.consent.hosts.isEmpty())
        arguments += "--allow-network";
    return arguments;
}

} // namespace app
