#include "app/models/settings_in_force.h"

#include "app/world/options.h"

#include <QCoreApplication>

namespace app {
namespace {

/// The window writes the crop that it found into the settings, which is nobody's choice.
std::vector<const Option *> optionsInForce(const Settings &settings)
{
    Settings usual;
    usual.world.center = settings.world.center;
    if (settings.world.radiusM == defaultRadiusM)
        usual.world.radiusM = defaultRadiusM;
    std::vector<const Option *> changed;
    for (const Option &option : options()) {
        if (option.save(settings) != option.save(usual))
            changed.push_back(&option);
    }
    return changed;
}

} // namespace

SettingsInForce::SettingsInForce(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SettingsInForce::changed);
}

QList<ListEntry> SettingsInForce::entries() const
{
    return entriesOf(optionsInForce(m_document.settings()), [this](const Option *option) {
        return ListEntry{option->name + " · "
                             + textsOf(option->save(m_document.settings())).join(", "),
                         QCoreApplication::translate("options", option->help)};
    });
}

void SettingsInForce::reset(int index)
{
    const std::vector<const Option *> changed = optionsInForce(m_document.settings());
    if (std::size_t(index) < changed.size())
        m_document.edit([&](Settings &settings) { changed[index]->copy(settings, {}); });
}

void SettingsInForce::resetAll()
{
    m_document.edit([](Settings &settings) {
        for (const Option *option : optionsInForce(settings))
            option->copy(settings, {});
    });
}

} // namespace app
