#include "app/models/guess_finder.h"

#include "app/stage/stage.h"

namespace app {
namespace {

GuessFinder::Count countGuesses(const osm::Town &town, scene::Guesses guesses, const osm::Job &job)
{
    GuessFinder::Count count;
    for (const osm::CellId id : town.core.cells()) {
        job.throwIfCanceled();
        const std::shared_ptr<const osm::Cell> cell = town.atlas->cell(id);
        for (const osm::Building &building : cell->buildings) {
            if (!town.core.contains(building.middle()))
                continue;
            ++count.buildings;
            const osm::Volume &volume = volumeOf(building, building.id);
            if (wallBasis(guesses, volume.bases) == osm::Basis::Guessed)
                count.guessed.push_back({.id = volume.id,
                                         .position = building.middle(),
                                         .bounds = boundsOf(building.outline)});
        }
    }
    return count;
}

} // namespace

GuessFinder::GuessFinder(Document &document, Stage &stage, Selection &selection)
    : m_document(document), m_stage(stage), m_selection(selection)
{
    connect(&document, &Document::worldChanged, this, &GuessFinder::count);
    connect(&document, &Document::placeChanged, this, [this] { m_count.reset(); });
    connect(&document, &Document::changed, this, [this] {
        if (m_guesses != m_document.settings().picture.guesses)
            count();
    });
}

QString GuessFinder::summary() const
{
    if (!m_count)
        return {};
    const QStringList texts{tr("No height on the map: %L1 of %L2 buildings"),
                            tr("No roof shape on the map: %L1 of %L2 buildings"),
                            tr("No wall color on the map: %L1 of %L2 buildings")};
    return texts[int(m_guesses) - 1].arg(m_count->guessed.size()).arg(m_count->buildings);
}

void GuessFinder::visitNext()
{
    constexpr double largestShedM = 10; // across its bounds
    if (!hasAny())
        return;
    const osm::Vec2 from = m_stage.moment().pose.target.xy();
    const osm::Place next =
        *std::ranges::min_element(m_count->guessed, {}, [&](const osm::Place &place) {
            return std::tuple(m_visited.contains(place.id),
                              length(place.bounds.size()) < largestShedM,
                              distance(place.position, from));
        });
    if (!m_visited.insert(next.id).second)
        m_visited = {next.id};
    m_selection.visit(next);
}

void GuessFinder::count()
{
    const scene::Guesses guesses = m_document.settings().picture.guesses;
    if (std::exchange(m_guesses, guesses) != guesses) {
        m_count.reset();
        m_visited.clear();
    }
    emit changed();
    if (guesses == scene::Guesses::Off || !m_document.world())
        return m_counting.cancel();
    m_counting.run(
        {},
        [town = m_document.world()->town, guesses](const osm::Job &job) {
            return countGuesses(*town, guesses, job);
        },
        [this](const Count &count) {
            m_count = count;
            emit changed();
        });
}

} // namespace app
