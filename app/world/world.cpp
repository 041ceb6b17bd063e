#include "app/world/world.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <set>

namespace app {
namespace {

tour::Moment stretched(tour::Moment moment, double stretch)
{
    moment.timeS *= stretch;
    moment.overrunS *= stretch;
    moment.speedMps /= stretch;
    return moment;
}

} // namespace

QString World::name() const
{
    return placeName.isEmpty() ? QFileInfo(isBare() ? settings.route.first() : townPath).baseName()
                               : placeName;
}

QString World::caption() const
{
    const std::vector<osm::Settlement> &settlements = store->gist().settlements;
    const auto named = std::ranges::find(settlements, placeName, &osm::Settlement::name);
    const bool isDistrict =
        placeName.isEmpty()
        || (named != settlements.end()
            && !QStringList{"city", "town", "village", "hamlet"}.contains(named->kind));
    const bool namesCity = isDistrict && !placeName.contains(town->city);
    return (namesCity ? town->city + '\n' + placeName : placeName)
        .trimmed()
        .left(limits::captionLetters);
}

bool World::sharesLandWith(const World &other) const
{
    return (store == other.store || (townPath == other.townPath && !isBare()))
           && source.terrain == other.source.terrain
           && store->gist().projection.center() == other.store->gist().projection.center();
}

QStringList World::warnings() const
{
    QStringList all = terrainWarnings + (track ? track->warnings : QStringList()) + route->warnings
                      + ride->warnings;
    QStringList lost;
    std::ranges::transform(atlas->lostCorrections(), std::back_inserter(lost),
                           &osm::OsmId::toString);
    if (!lost.isEmpty())
        all +=
            QCoreApplication::translate(
                "app",
                "%n correction(s) are kept but not used, since the map has no such building: %1.",
                nullptr, int(lost.size()))
                .arg(lost.join(", "));

    QStringList causes;
    for (const QStringList &ofStage : mishaps)
        causes += ofStage;
    if (!causes.isEmpty())
        all += QCoreApplication::translate(
                   "app", "%n shape(s) could not be worked out, and may be missing (%1).", nullptr,
                   int(causes.size()))
                   .arg(causes.first());
    return all;
}

QStringList World::notices() const
{
    QStringList all = warnings();
    if (source.path != settings.townPath && !source.path.isEmpty())
        all += QCoreApplication::translate("app", "The ride is shown in %1.").arg(source.path);
    std::set<std::size_t> shown;
    for (const Slide &slide : slides)
        shown.insert(slide.photo);
    QStringList missed;
    for (std::size_t i = 0; i < ride->photos.size(); ++i) {
        if (!shown.contains(i))
            missed += QFileInfo(ride->photos[i].path).fileName();
    }
    if (!missed.isEmpty())
        all +=
            QCoreApplication::translate(
                "app", "The film has no time for %n photo(s), which a longer one would show: %1.",
                nullptr, int(missed.size()))
                .arg(missed.join(", "));
    return all;
}

QString World::privacyNote() const
{
    if (privacyM() == 0)
        return {};
    const QString hidden =
        route->path.empty()
            ? QCoreApplication::translate(
                  "app", "The ride is not shown, since all of it is within %1 m of its ends, which "
                         "are private.")
            : QCoreApplication::translate(
                  "app", "The first and last %1 m of the ride are hidden, so that no picture shows "
                         "where you live.");
    return hidden.arg(settings.privacyM);
}

QStringList World::inputs() const
{
    QStringList photos;
    if (photoFolder)
        std::ranges::transform(photoFolder->photos, std::back_inserter(photos), &PhotoFile::path);
    return (elevation ? elevation->files() : QStringList()) + QStringList{townPath}
           + settings.tracks() + photos;
}

double World::durationS() const
{
    return settings.durationS.value_or(settings.fitS.value_or(tour->durationS()));
}

std::vector<tour::PhaseSpan> World::phases() const
{
    std::vector<tour::PhaseSpan> spans = tour->phases();
    for (tour::PhaseSpan &span : spans) {
        span.startS *= stretch();
        span.durationS *= stretch();
    }
    return spans;
}

tour::Moment World::at(double timeS) const
{
    // Rounding must not move a time that lies on a phase's boundary into the phase before.
    double tourTimeS = timeS == durationS() ? 0 : timeS / stretch();
    for (const tour::PhaseSpan &span : tour->phases()) {
        if (timeS == span.startS * stretch())
            tourTimeS = span.startS;
    }
    return stretched(tour->at(tourTimeS), stretch());
}

tour::Moment World::in(std::size_t shot, double timeS) const
{
    return stretched(tour->in(shot, timeS / stretch()), stretch());
}

} // namespace app
