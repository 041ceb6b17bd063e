#include "app/models/town_search.h"

#include "app/stage/stage.h"
#include "app/stage/units.h"
#include "osm/generate/survey/find_places.h"

namespace app {

TownSearch::TownSearch(Document &document, Stage &stage, Selection &selection, RouteModel &route,
                       FilmEditor &editor)
    : m_document(document), m_stage(stage), m_selection(selection), m_route(route), m_editor(editor)
{
    connect(&document, &Document::worldChanged, this, &TownSearch::search);
}

void TownSearch::setQuery(const QString &query)
{
    m_query = query;
    m_goesToFirst = false;
    emit queryChanged();
    search();
}

QList<ListEntry> TownSearch::results() const
{

    return entriesOf(m_results, [&](const osm::Place &place) {
        return ListEntry{
            place.title(),
            (place.kind == osm::Place::Kind::Address && !place.address.locality().isEmpty()
                 ? place.address.locality()
                 : place.kindText())
                + " · " + Units::roughDistance(place.bounds.distanceTo(m_from))};
    });
}

void TownSearch::flyTo(int index)
{
    // Return may be pressed before the last letters have been looked up.
    m_goesToFirst = m_searching.isBusy() && index == 0;
    if (m_goesToFirst || std::size_t(index) >= m_results.size())
        return;
    m_selection.visit(m_results[index]);
    end();
}

void TownSearch::routeThrough(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    m_route.addStop(m_results[index].position, m_results[index].title());
    end();
}

void TownSearch::orbit(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    const osm::Place &place = m_results[index];
    const osm::Town &town = *m_document.world()->town;
    m_editor.addOrbitOf(town.crop.contains(place.position)
                            ? tour::Around(place.id)
                            : town.projection().toLatLon(place.position),
                        place.title());
    end();
}

void TownSearch::end()
{
    setQuery({});
    emit ended();
}

void TownSearch::search()
{
    const auto show = [this](const std::vector<osm::Place> &results) {
        m_results = results;
        emit resultsChanged();
        if (std::exchange(m_goesToFirst, false))
            flyTo(0);
    };
    if (!m_document.world() || m_query.trimmed().isEmpty()) {
        m_searching.cancel();
        show({});
        return;
    }
    m_from = m_stage.moment().pose.target.xy();
    const auto find = [world = m_document.world(), query = m_query,
                       from = m_from](const osm::Job &job) {
        constexpr int mostResults = 7;
        return findPlaces(*world->store, *world->town, query, from, mostResults, job);
    };
    m_searching.run({}, find, show);
}

} // namespace app
