#include "app/stage/ride_board.h"

#include <QLocale>

namespace app {
namespace {

constexpr double fadingS = 0.5;

RideFigure figureOf(const QString &name, tour::Reading::Value value,
                    const std::function<Amount(double)> &write)
{
    const Amount amount = value ? write(*value) : Amount();
    return {name, amount.number, amount.unit};
}

Amount hoursOf(double seconds)
{
    const auto minutes = int(std::lround(seconds) / 60);
    if (minutes < 60)
        return {QString::asprintf("%d:%02ld", minutes, std::lround(seconds) % 60),
                RideBoard::tr("min")};
    return {QString::asprintf("%d:%02d", minutes / 60, minutes % 60), RideBoard::tr("h")};
}

std::function<Amount(double)> wholeIn(const QString &unit)
{
    return [unit](double value) { return Amount{QLocale().toString(qRound(value)), unit}; };
}

} // namespace

QList<RideFigure> RideBoard::figuresOf(const tour::Reading &reading) const
{
    const auto length = std::bind_front(&Measures::length, m_measures);
    return {figureOf(tr("Distance"), reading.distanceM,
                     std::bind_front(&Measures::distance, m_measures)),
            figureOf(tr("Time"), reading.movingS, hoursOf),
            figureOf(tr("Speed"), reading.speedMps,
                     [this](double mps) { return m_measures.speed(mps); }),
            figureOf(tr("Altitude"), reading.elevationM, length),
            figureOf(tr("Climb"), reading.climbM, length),
            figureOf(tr("Gradient"), reading.gradePercent, wholeIn("%")),
            figureOf(tr("Heart rate"), reading.heartRateBpm, wholeIn(tr("bpm"))),
            figureOf(tr("Power"), reading.powerW, wholeIn(tr("W")))};
}

void RideBoard::setWorld(const World &world, const PictureSettings &picture)
{
    constexpr int samples = 64;
    const Ride &ride = *world.ride;
    m_measures = Measures(picture.units);
    m_profile = {};
    m_totals.clear();
    m_knownNames.clear();
    if (picture.overlays.ride && !world.route->path.empty()) {
        std::vector<tour::Stretch> shown;
        for (const tour::Route::Part &part : world.route->parts)
            shown.push_back({part.wholeFromM, part.wholeFromM + part.lengthM()});
        m_profile = Profile::of(*ride.logbook, shown);
        m_lowest = m_measures.length(m_profile.lowestM).text();
        m_highest = m_measures.length(m_profile.highestM).text();
        for (int i = 0; i <= samples; ++i) {
            for (const RideFigure &figure : figuresOf(
                     ride.at(world.route->lengthM * i / samples, world.route->lengthM / samples))) {
                if (!figure.number.isEmpty())
                    m_knownNames += figure.name;
            }
        }
        const auto length = std::bind_front(&Measures::length, m_measures);
        const tour::Reading &totals = ride.totals;
        m_totals = {figureOf(tr("Distance"), totals.distanceM,
                             std::bind_front(&Measures::distance, m_measures)),
                    figureOf(tr("Moving time"), totals.movingS, hoursOf),
                    figureOf(tr("Climb"), totals.climbM, length),
                    figureOf(tr("Average"), totals.movingS, [&](double seconds) {
                        return m_measures.speed(totals.distanceM / std::max(seconds, 1.0), 1);
                    })};
        m_totals.removeIf([](const RideFigure &figure) { return figure.number.isEmpty(); });
    }

    m_scaleEnds.clear();
    if (const TrailColors colors(world.ride, picture.trail); colors.hasScale()) {
        for (const double end : {colors.range().min, colors.range().max})
            m_scaleEnds +=
                (picture.trail == Trail::Speed ? m_measures.speed(end) : wholeIn("%")(end)).text();
    }
    emit setUp();
}

void RideBoard::setMoment(const World &world, const PictureSettings &picture,
                          const tour::Moment &moment, const scene::View &view)
{
    constexpr double steadyS =
        1.5; // of film, over which a figure is averaged so that it can be read
    const std::size_t index = std::min(moment.shot, world.shots.size() - 1);
    const tour::PhaseSpan span = world.phases()[index];
    const auto isDrive = [&](std::size_t shot) {
        return shot < world.shots.size() && world.shots[shot].kind == Shot::Kind::Drive;
    };
    const double sinceS = index == 0 ? fadingS : moment.timeS - span.startS;
    const double untilS = index + 1 == world.shots.size() ? fadingS : span.endS() - moment.timeS;
    m_opacity = 0;
    if (!m_knownNames.isEmpty() && isDrive(index)) {
        m_opacity = (isDrive(index - 1) ? 1 : osm::smoothstep(0, fadingS, sinceS))
                    * (isDrive(index + 1) ? 1 : osm::smoothstep(0, fadingS, untilS));
        const double spanM = steadyS * moment.speedMps;
        m_figures = figuresOf(world.ride->at(moment.progressM, spanM));
        m_figures.removeIf(
            [this](const RideFigure &figure) { return !m_knownNames.contains(figure.name); });
        m_marker = m_profile.pointOf(world.logbook->at(world.route->wholeM(moment.progressM)));
    }
    const Shot &shot = world.shots[index];
    m_isClosing = shot.kind == Shot::Kind::Card && !moment.isOwnView
                  && (shot.circlesRoute()
                      || (index > 0 && index + 1 == world.shots.size() && !m_totals.isEmpty()));
    m_closingOpacity = osm::smoothstep(0, fadingS, sinceS);

    const std::optional<osm::Vec2> pixel = scene::Frustum(view).project(moment.vehicle);
    const bool isMarked = pixel && showsTrail(world, picture.trail) && picture.showsRoute
                          && picture.vehicle == Vehicle::Auto && !world.route->path.empty();
    m_riderOpacity = isMarked ? osm::smoothstep(45, 80, distance(view.eye, moment.vehicle)) : 0;
    m_riderPixel = pixel ? QPointF(pixel->x, pixel->y) : QPointF();
    showPhoto(world, moment);
    emit moved();
}

void RideBoard::showPhoto(const World &world, const tour::Moment &moment)
{
    constexpr double rampS = 0.2;
    m_photoOpacity = 0;
    const tour::Pass *pass =
        world.slides.empty() || moment.isOwnView ? nullptr : world.tour->passOf(moment.shot);
    const double clockS = pass ? pass->roughTimeS(moment.progressM) : 0;
    // The next one is loaded while it waits.
    const auto slide = std::ranges::find_if(world.slides, [&](const Slide &some) {
        return some.shot == moment.shot && some.toS > clockS;
    });
    if (!pass || slide == world.slides.end()) {
        m_photo.clear();
        return;
    }
    m_photo = QUrl::fromLocalFile(world.ride->photos[slide->photo].path);
    const bool followsOne = slide != world.slides.begin() && slide[-1].toS == slide->fromS;
    const bool leadsToOne = slide + 1 != world.slides.end() && slide[1].fromS == slide->toS;
    const double leftS =
        std::min(slide->toS - clockS, world.phases()[moment.shot].endS() - moment.timeS);
    m_photoOpacity = (followsOne ? 1 : osm::smoothstep(0, rampS, clockS - slide->fromS))
                     * (leadsToOne ? 1 : osm::smoothstep(0, rampS, leftS));
}

} // namespace app
