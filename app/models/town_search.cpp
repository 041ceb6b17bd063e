#include "app/models/town_search.h"

#include "osm/model/search_places.h"

namespace app {

TownSearch::TownSearch(Document &document, TourController &tour, RouteModel &route)
    : m_document(document), m_tour(tour), m_route(route)
{
    connect(&document, &Document::worldChanged, this, &TownSearch::search);
}

void TownSearch::setQuery(const QString &query)
{
    m_query = query;
    emit queryChanged();
    search();
}

QList<ListEntry> TownSearch::results() const
{
    const QStringList kinds{tr("Street"), tr("Address"), tr("Place")};
    return entriesOf(m_results, [&](const osm::Place &place) {
        return ListEntry{place.name, kinds[int(place.kind)]};
    });
}

void TownSearch::flyTo(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    m_tour.flyTo(m_results[index].position);
    end();
}

void TownSearch::routeThrough(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    m_route.addStop(m_results[index].position);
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
    };
    if (!m_document.world() || m_query.trimmed().isEmpty()) {
        m_searching.cancel();
        show({});
        return;
    }
    const auto find = [town = m_document.world()->town, query = m_query](const osm::Job &) {
        constexpr int mostResults = 7;
        return osm::searchPlaces(town->places, query, mostResults);
    };
    m_searching.run({}, find, show);
}

} // namespace app
