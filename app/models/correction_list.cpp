#include "app/models/correction_list.h"

#include "osm/generate/survey/find_places.h"

namespace app {

CorrectionList::CorrectionList(Document &document, Selection &selection)
    : m_document(document), m_selection(selection)
{
    connect(&document, &Document::changed, this, &CorrectionList::changed);
    connect(&document, &Document::worldChanged, this, &CorrectionList::changed);
    connect(&document, &Document::placeChanged, &m_finding, &Task::cancel);
}

QList<ListEntry> CorrectionList::entries() const
{
    const auto &world = m_document.world();
    const std::vector<osm::OsmId> lost =
        world ? world->atlas->lostCorrections() : std::vector<osm::OsmId>();
    return entriesOf(m_document.settings().world.corrections, [&](const auto &entry) {
        const auto &[id, correction] = entry;
        QStringList changes(correction.hides ? 1 : 0, tr("hidden"));
        for (const auto &[key, value] : correction.tags)
            changes += QString::fromStdString(key) + '=' + QString::fromStdString(value);
        return ListEntry{std::ranges::binary_search(lost, id)
                             ? tr("%1 · no longer in the map").arg(id.toString())
                             : id.toString(),
                         changes.join(", ")};
    });
}

void CorrectionList::visit(int index)
{
    const std::optional<osm::OsmId> id = idAt(index);
    if (!id || !m_document.world())
        return;
    const auto find = [store = m_document.world()->store, id = *id](const osm::Job &job) {
        return findObjects(*store, {id}, job);
    };
    m_finding.run({}, find, [this](const std::map<osm::OsmId, osm::Place> &found) {
        if (!found.empty())
            m_selection.visit(found.begin()->second);
    });
}

void CorrectionList::remove(int index)
{
    if (const std::optional<osm::OsmId> id = idAt(index))
        m_document.edit([&](Settings &settings) { settings.world.corrections.erase(*id); });
}

std::optional<osm::OsmId> CorrectionList::idAt(int index) const
{
    const osm::Corrections &corrections = m_document.settings().world.corrections;
    if (std::size_t(index) >= corrections.size())
        return std::nullopt;
    return std::next(corrections.begin(), index)->first;
}

} // namespace app
