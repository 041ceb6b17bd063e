#include "app/models/ride_options.h"

#include "app/stage/stage.h"
#include "app/world/option_values.h"
#include <QDir>
#include <QFileInfo>

namespace app {

RideOptions::RideOptions(Document &document, Stage &stage)
    : m_document(document), m_stage(stage), m_film(document, [this] { setUpFilm(); })
{
    connect(&document, &Document::changed, this, &RideOptions::changed);
    connect(&document, &Document::worldChanged, this, &RideOptions::noticeWorld);
    connect(&document, &Document::opened, this, [this](const QString &tourPath) {
        m_answeredFilm = tourPath.isEmpty() ? QStringList() : m_document.settings().world.route;
    });
    connect(&stage, &Stage::moved, this, &RideOptions::moved);
}

void RideOptions::noticeWorld()
{
    const World &world = *m_document.world();
    m_coverage = world.track ? coverageOf(*world.store, *world.track) : 1;
    m_profile = world.track && world.logbook
                    ? Profile::of(*world.logbook, shownStretches(*world.wholeRoute, *world.logbook,
                                                                 world.privacyM(), {}))
                    : Profile();
    emit profiled();
    emit changed();
}

QString RideOptions::filmOffer() const
{
    const auto &world = m_document.world();
    if (m_film.isWaiting() || !world || !world->track || world->route->path.empty()
        || m_document.settings().world.isRideFilm() || world->settings.route == m_answeredFilm)
        return {};
    const QStringList ways{tr("by car"), tr("by bike"), tr("on foot")};
    return tr("Make a one-minute film of these %1 %2, from above and with their figures?")
        .arg(Measures(m_document.settings().picture.units)
                 .distance(world->ride->totals.distanceM)
                 .text(),
             ways[int(world->track->travel.value_or(osm::Travel::Bike))]);
}

QString RideOptions::mapOffer() const
{
    const auto &world = m_document.world();
    if (m_coverage >= fairCoverage || world->settings.route == m_answeredMap)
        return {};
    return m_coverage == 0 ? tr("No map that is kept here covers this ride.")
                           : tr("The map covers only %1% of this ride.")
                                 .arg(std::max(1, int(100 * m_coverage)));
}

void RideOptions::setUpFilm()
{
    constexpr double filmS = 60;
    const auto &world = m_document.world();
    if (!world->track)
        return;
    m_document.edit([&](Settings &settings) {
        settings.picture.guesses = scene::Guesses::Off;
        settings.world.tour = {.camera = tour::TourOptions::Camera::Follow,
                               .chaseM = settings.world.tour.chaseM};
        settings.world.travel = world->track->travel.value_or(osm::Travel::Bike);
        settings.world.shots.clear();
        settings.world.durationS.reset();
        settings.world.fitS = filmS;
        settings.picture.overlays = {.ride = true};
        settings.picture.showsRoute = true;
    });
    declineFilm();
    emit filmMade();
}

void RideOptions::declineFilm()
{
    m_answeredFilm = m_document.settings().world.route;
    emit changed();
}

void RideOptions::declineMap()
{
    m_answeredMap = m_document.settings().world.route;
    emit changed();
}

QList<QPointF> RideOptions::profile() const
{
    return m_profile.line.isEmpty() ? QList<QPointF>{{0, 0}, {1, 0}} : m_profile.line;
}

QPointF RideOptions::marker() const
{
    const auto &world = m_document.world();
    return hasTrack() ? m_profile.pointOf(
                            world->logbook->at(world->route->wholeM(m_stage.moment().progressM)))
                      : QPointF();
}

double RideOptions::shareOf(double distanceM) const
{
    return m_profile.pointOf({distanceM}).x();
}

double RideOptions::trimFrom() const
{
    const auto &trim = m_document.settings().world.trim;
    return trim ? shareOf(trim->fromM) : 0;
}

double RideOptions::trimTo() const
{
    const auto &trim = m_document.settings().world.trim;
    return trim ? shareOf(trim->toM) : 1;
}

void RideOptions::trim(double from, double to)
{
    constexpr double shortestM = 100;
    if (!hasTrack())
        return;
    // An end that is not trimmed goes on counting its private part.
    const tour::Stretch all = m_profile.distanceM;
    const tour::Stretch kept{from <= 0 ? 0 : std::round(osm::mix(all.fromM, all.toM, from)),
                             std::ceil(to >= 1 ? m_document.world()->logbook->totals().distanceM
                                               : osm::mix(all.fromM, all.toM, to))};
    if ((to - from) * all.lengthM() >= shortestM)
        m_document.edit(
            [&](Settings &settings) {
                settings.world.trim = from <= 0 && to >= 1 ? std::nullopt : std::optional(kept);
            },
            "trim");
    emit changed(); // so that a handle that went too far goes back
}

QString RideOptions::distanceTextAt(double share) const
{
    return Measures(m_document.settings().picture.units)
        .distance(osm::mix(m_profile.distanceM.fromM, m_profile.distanceM.toM, share))
        .text();
}

QString RideOptions::photosName() const
{
    const QString &folder = m_document.settings().world.photos;
    return folder.isEmpty() ? QString() : QDir(folder).dirName();
}

void RideOptions::setPhotos(const QUrl &place)
{
    const QFileInfo file(place.toLocalFile());
    m_document.edit([&](Settings &settings) {
        settings.world.photos = file.isFile() ? file.absolutePath() : file.filePath();
    });
}

QString RideOptions::photoShift() const
{
    return shiftText(m_document.settings().world.photoShiftS);
}

void RideOptions::setPhotoShift(const QString &text)
{
    try {
        const double shiftS = text.trimmed().isEmpty() ? 0 : toShiftS(text);
        m_document.edit([=](Settings &settings) { settings.world.photoShiftS = shiftS; });
    } catch (const BadValue &expected) {
        emit failed(tr("The shift must be %1.").arg(expected.message()));
    }
}

void RideOptions::setShowsFigures(bool areShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.overlays.ride = areShown; });
}

void RideOptions::setTrail(int trail)
{
    m_document.edit([=](Settings &settings) { settings.picture.trail = Trail(trail); });
}

int RideOptions::units() const
{
    const std::optional<UnitSystem> system = m_document.settings().picture.units;
    return system ? 1 + int(*system) : 0;
}

void RideOptions::setUnits(int units)
{
    m_document.edit([=](Settings &settings) {
        settings.picture.units = units > 0 ? std::optional(UnitSystem(units - 1)) : std::nullopt;
    });
}

} // namespace app
