#include "app/document/remembered.h"

#include "app/world/option_values.h"
#include "app/world/options.h"

#include <QSettings>

namespace app {
namespace {

/// None is tied to a town. A track sets its own radius, and highlights and a ride are set up for
/// one film: none is a preference.
bool isRemembered(const Option &option, const Settings &settings)
{
    return option.traits & Option::Remembered
           && (option.name != "radius" || !settings.world.followsTrack())
           && (!QStringList{"camera", "travel", "overlay"}.contains(option.name)
               || !settings.world.isRideFilm())
           && (option.name != "tour"
               || settings.world.tour.kind != tour::TourOptions::Kind::Highlights);
}

QString keyOf(const Option &option)
{
    return "options/" + option.name;
}

} // namespace

Settings withRemembered(Settings settings, const QStringList &givenOptions)
{
    QSettings store;
    for (const Option &option : options()) {
        const QString text = store.value(keyOf(option)).toString();
        if (text.isEmpty() || !isRemembered(option, settings) || givenOptions.contains(option.name))
            continue;
        try {
            option.read(settings, {text});
        } catch (const BadValue &) {
            store.remove(keyOf(option));
        }
    }
    return settings;
}

void rememberChanges(const Settings &before, const Settings &after)
{
    QSettings store;
    for (const Option &option : options()) {
        if (isRemembered(option, after) && option.save(before) != option.save(after))
            store.setValue(keyOf(option), textsOf(option.save(after)).value(0));
    }
}

} // namespace app
