#include "app/models/town_search.h"

#include "app/stage/stage.h"
#include "app/stage/units.h"
#include "osm/generate/survey/find_places.h"
#include "osm/model/written_address.h"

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
    m_onceFound = {};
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

void TownSearch::findHouse(const QString &text)
{
    if (!osm::WrittenAddress(text).hasNumber())
        return;
    m_seeksHouse = true;
    setQuery(text);
    m_onceFound = [this] {
        if (m_areOnlyNear) {
            emit noted(tr("The map lacks this address. Click your house to choose it."));
            end();
        } else {
            flyTo(0);
        }
    };
}

void TownSearch::accept()
{
    // Return may be pressed before the last letters have been looked up.
    if (m_searching.isBusy())
        m_onceFound = [this] { accept(); };
    else if (m_results.empty() || (m_seeksHouse && m_areOnlyNear))
        lookElsewhere();
    else
        flyTo(0);
}

void TownSearch::lookElsewhere()
{
    const QString query = m_query.trimmed();
    if (query.isEmpty())
        return;
    end();
    emit wantedElsewhere(query);
}

void TownSearch::flyTo(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    if (m_seeksHouse && m_results[index].kind != osm::Place::Kind::Street)
        m_selection.visitFromStreet(m_results[index]);
    else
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
    m_seeksHouse = false;
    setQuery({});
    emit ended();
}

void TownSearch::search()
{
    const auto show = [this](const osm::FoundPlaces &found) {
        m_results = found.places;
        m_areOnlyNear = found.areOnlyNear;
        emit resultsChanged();
        if (const auto goOn = std::exchange(m_onceFound, {}))
            goOn();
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
