#include "app/models/town_search.h"

#include "app/stage/stage.h"
#include "app/stage/units.h"
#include "app/world/framing.h"
#include "osm/model/search_places.h"
#include "tour/camera/orbit.h"

namespace app {

TownSearch::TownSearch(Document &document, Stage &stage, TourController &tour, RouteModel &route,
                       FilmEditor &editor)
    : m_document(document), m_stage(stage), m_tour(tour), m_route(route), m_editor(editor)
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

    return entriesOf(m_results, [&](const osm::Place &place) {
        return ListEntry{place.title(),
                         place.kindText() + " · "
                             + Units::roughDistance(place.bounds.distanceTo(m_from))};
    });
}

void TownSearch::flyTo(int index)
{
    if (std::size_t(index) >= m_results.size())
        return;
    const auto frame = [world = m_document.world(), place = m_results[index],
                        picture = m_document.settings().picture,
                        moment = m_stage.moment()](const osm::Job &) {
        const tour::Subject subject = subjectOf(place.bounds, place.id, *world->obstacles);
        return bestViewpoint(subject, {}, sunAt(*world, picture, moment).azimuthDeg,
                             *world->obstacles)
            .pose;
    };
    m_framing.run({}, frame, [this](const tour::Pose &pose) { m_tour.flyTo(pose); });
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
    m_editor.addOrbitOf(m_results[index].id, m_results[index].title());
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
    m_from = m_stage.moment().pose.target.xy();
    const auto find = [town = m_document.world()->town, query = m_query,
                       from = m_from](const osm::Job &) {
        constexpr int mostResults = 7;
        return osm::searchPlaces(town->places, query, from, mostResults);
    };
    m_searching.run({}, find, show);
}

} // namespace app
