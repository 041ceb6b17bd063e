#include "app/models/selection.h"

#include "app/stage/stage.h"
#include "app/world/framing.h"
#include "app/world/option_values.h"
#include "tour/camera/street_view.h"

namespace app {
namespace {

Selection::Details detailsOf(const osm::Place &place, const World &world)
{
    Selection::Details details{House::at(place, *world.mapAtlas), place.id};
    details.top = atHeight(place.position, world.obstacles->groundM(place.position));
    details.around = place.id;
    if (const auto &mapped = details.house.building) {
        details.id = volumeOf(*mapped, place.id).id;
        const auto corrected = buildingOf(
            {.id = mapped->id, .position = mapped->middle(), .bounds = boundsOf(mapped->outline)},
            *world.atlas);
        const auto &drawn = corrected ? corrected : mapped;
        details.volume = {drawn, &volumeOf(*drawn, details.id)};
        details.tags = world.atlas->buildingTags(boundsOf(mapped->outline))[details.id];
        details.top = atHeight(centroid(details.volume->footprint.outer),
                               corrected ? details.volume->topM() : details.volume->floorM);
        details.around = details.house.around(*world.town);
    }
    details.position = world.town->projection().toLatLon(details.top.xy());
    return details;
}

} // namespace

Selection::Selection(Document &document, Stage &stage, TourController &tour, FilmEditor &editor)
    : m_document(document), m_stage(stage), m_tour(tour), m_editor(editor)
{
    connect(&document, &Document::placeChanged, this, &Selection::clear);
    connect(&document, &Document::worldChanged, this, &Selection::noticeWorld);
    connect(&stage, &Stage::moved, this, &Selection::placeMark);
}

QString Selection::title() const
{
    if (!m_details)
        return {};
    const QString title = m_details->house.title();
    return !title.isEmpty() ? title
           : isBuilding()   ? tr("Building")
                            : m_details->house.place.kindText();
}

QString Selection::detail() const
{
    if (!m_details)
        return {};
    const auto &[place, building, front] = m_details->house;
    QStringList parts{title() == place.address.text() ? place.address.locality()
                                                      : place.address.fullText()};
    if (!building && place.kindText() != title())
        parts += place.kindText();
    parts += building && building->id != m_details->id
                 ? tr("%1, part of %2").arg(m_details->id.toString(), building->id.toString())
                 : m_details->id.toString();
    parts.removeAll(QString());
    return parts.join('\n');
}

QString Selection::editLink() const
{
    return m_details ? m_details->id.editUrl() : QString();
}

bool Selection::isHouse() const
{
    return isBuilding() || (m_details && !m_details->house.place.address.isEmpty());
}

QGeoCoordinate Selection::coordinate() const
{
    return m_details ? QGeoCoordinate(m_details->position.lat, m_details->position.lon)
                     : QGeoCoordinate();
}

void Selection::select(const osm::Place &place)
{
    m_place = place;
    m_projection = m_document.world()->town->projection();
    m_note.clear();
    m_owesStreetView = false;
    describe();
}

void Selection::visit(const osm::Place &place, const QString &note)
{
    select(place);
    m_note = note;
    const auto frame = [world = m_document.world(), place, picture = m_document.settings().picture,
                        moment = m_stage.moment()](const osm::Job &) {
        const auto building = buildingOf(place, *world->atlas);
        const tour::Subject subject =
            building ? subjectOf(boundsOf(building->outline), building->id, *world->obstacles)
                     : subjectOf(place.bounds, place.id, *world->obstacles);
        return bestViewpoint(subject, {}, sunAt(*world, picture, moment).azimuthDeg,
                             *world->obstacles)
            .pose;
    };
    m_framing.run({}, frame, [this](const tour::Pose &pose) { m_tour.flyTo(pose); });
}

void Selection::visitFromStreet(const osm::Place &place)
{
    visit(place);
    m_owesStreetView = true;
}

void Selection::clear()
{
    m_describing.cancel();
    m_framing.cancel();
    m_place.reset();
    m_details.reset();
    m_note.clear();
    emit changed();
}

void Selection::viewFromStreet()
{
    if (!m_details || !m_details->house.building)
        return;
    m_tour.setAuto(false);
    const QSize size = m_stage.view().sizePx;
    const auto frame = [world = m_document.world(), house = m_details->house,
                        picture = m_document.settings().picture,
                        aspect =
                            std::min(double(size.width()) / size.height(), tour::squarishAspect),
                        moment = m_stage.moment()](const osm::Job &) {
        const auto drawn = buildingOf(house.place, *world->atlas);
        // The traffic stands still while the user steers.
        constexpr double nearbyM = 80;
        std::vector<osm::Actor> actors =
            world->traffic
                ->bustleAt({house.front.stop, nearbyM}, moment.timeS / world->stretch(),
                           busynessOf(*world, picture))
                .actors;
        if (world->route->path.size() > 1)
            actors.push_back(world->traffic->ownActor(moment));
        return streetViewOf(drawn ? *drawn : *house.building, house.front, {aspect, actors},
                            *world->obstacles);
    };
    m_framing.run({}, frame, [this](const tour::StreetView &view) {
        m_tour.flyTo(view.pose, {view.fovDeg / m_document.settings().picture.fovDeg, 0});
    });
}

void Selection::tour()
{
    if (!m_details)
        return;
    const Details details = *m_details;
    const bool isInCrop = m_document.world()->town->crop.contains(details.top.xy());
    const bool canBeFound = isBuilding() || details.id.type == osm::OsmId::Type::Node;
    m_editor.replaceFilm([&](Settings &settings) {
        WorldSettings &world = settings.world;
        world.around = canBeFound ? details.house.place.id.toString() : toText(details.position);
        world.center = isInCrop ? world.center : details.position;
    });
    clear();
    m_tour.replay();
}

void Selection::orbit()
{
    if (m_details)
        m_editor.addOrbitOf(m_details->around, m_details->house.title());
    clear();
}

void Selection::noticeWorld()
{
    if (m_place && m_projection.center() != m_document.world()->town->projection().center())
        clear();
    describe();
}

void Selection::describe()
{
    if (!m_place)
        return;
    const auto look = [world = m_document.world(), place = *m_place](const osm::Job &) {
        return detailsOf(place, *world);
    };
    m_describing.run({}, look, [this](const Details &details) {
        m_details = details;
        placeMark();
        emit changed();
        if (std::exchange(m_owesStreetView, false))
            viewFromStreet();
    });
}

void Selection::placeMark()
{
    constexpr osm::Vec2 offScreen{-1000, -1000};
    if (!m_details)
        return;
    const osm::Vec2 pixel =
        scene::Frustum(m_stage.view()).project(m_details->top).value_or(offScreen);
    m_pixel = {pixel.x, pixel.y};
    emit moved();
}

} // namespace app
