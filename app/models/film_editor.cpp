#include "app/models/film_editor.h"

#include "app/shots/edits.h"
#include "app/shots/fit.h"
#include "app/stage/stage.h"

namespace app {
namespace {

void dropFilm(Settings &settings)
{
    WorldSettings &world = settings.world;
    settings.picture.overlays.ride &= !world.followsTrack();
    world.route = WorldSettings().route;
    world.via.clear();
    world.around.clear();
    world.shots.clear();
    world.photos.clear();
    world.durationS.reset();
    world.tour.kind = tour::TourOptions::Kind::Full;
    if (world.isRideFilm()) {
        world.tour.camera = tour::TourOptions().camera;
        world.travel.reset();
    }
}

} // namespace

FilmEditor::FilmEditor(Document &document, Stage &stage, TourController &tour)
    : m_document(document), m_stage(stage), m_tour(tour)
{
    connect(&document, &Document::changed, this, &FilmEditor::noticeDocument);
    connect(&document, &Document::worldChanged, this, &FilmEditor::noticeDocument);
    connect(&document, &Document::opened, this, [this] { m_waiting.clear(); });
    connect(&tour, &TourController::moved, this, &FilmEditor::followPlayhead);
}

void FilmEditor::setOpen(bool isOpen)
{
    if (std::exchange(m_isOpen, isOpen) == isOpen)
        return;
    if (isOpen && m_tour.isPlaying())
        m_tour.togglePlaying();
    m_stage.setFilmFrame(isOpen);
    m_page = ShotPage;
    emit pageChanged();
    emit openChanged();
}

void FilmEditor::present()
{
    setOpen(true);
    m_page = FilmPage;
    emit pageChanged();
    m_tour.replay();
}

void FilmEditor::replaceFilm(const std::function<void(Settings &)> &setUp)
{
    if (!m_document.settings().world.shots.empty())
        emit noted(tr("The film now has other shots. Undo brings yours back."));
    m_document.edit([&](Settings &settings) {
        dropFilm(settings);
        setUp(settings);
    });
}

void FilmEditor::filmTown()
{
    constexpr double filmS = 45;
    replaceFilm([&](Settings &settings) {
        settings.world.tour.kind = tour::TourOptions::Kind::Highlights;
        settings.world.fitS = filmS;
        settings.picture.guesses = scene::Guesses::Off;
    });
    present();
}

QList<ShotCard> FilmEditor::cards() const
{
    const QStringList icons{"orbit", "flight", "route", "keys", "card"};
    const QStringList kinds{tr("Orbit", "a kind of shot"), tr("Flight"),
                            tr("Drive", "a kind of shot"), tr("Keys", "a kind of shot"),
                            tr("Card")};
    QList<ShotCard> cards;
    for (std::size_t i = 0; const Shot &shot : m_shots)
        cards += {icons[int(shot.kind)], kinds[int(shot.kind)], shot.heading(), secondsOf(shot),
                  followsCut(m_shots, i++) && shot.dissolves};
    return cards;
}

double FilmEditor::secondsOf(const Shot &shot) const
{
    if (shot.seconds || shot.kind != Shot::Kind::Drive)
        return tour::secondsOf(shot);
    const World &world = *m_document.world();
    const auto played = std::ranges::find_if(world.shots, [&](const Shot &other) {
        return other.kind == shot.kind && !other.seconds && other.drive == shot.drive;
    });
    return played == world.shots.end()
               ? 0
               : world.tour->phases()[played - world.shots.begin()].durationS;
}

void FilmEditor::select(int index)
{
    if (std::size_t(index) >= m_shots.size())
        return;
    m_selected = index;
    m_owesView = true;
    noticeDocument();
    emit changed();
}

bool FilmEditor::canAddFlight() const
{
    return followsCut(m_shots, m_selected + 1);
}

void FilmEditor::addOrbit()
{
    Shot shot{{.seconds = 8}};
    if (!m_tour.isAuto() && m_stage.world()) {
        const scene::View view = m_stage.view();
        const auto hit = m_stage.obstacles().pick(view.eye, view.target - view.eye);
        const osm::Vec2 point = (hit ? hit->point : view.target).xy();
        if (hit && hit->building)
            return addOrbitOf(aroundOf(*hit->building, *m_stage.world()->town),
                              hit->building->name);
        shot.around = m_stage.world()->town->projection().toLatLon(point);
    }
    insert(shot);
}

void FilmEditor::addOrbitOf(const tour::Around &around, const QString &caption)
{
    setOpen(true);
    Shot shot{{.seconds = 8, .around = around}, caption.left(limits::captionLetters)};
    shot.showsLabels = shot.showsRoute = false;
    insert(shot);
}

void FilmEditor::addFlight()
{
    if (canAddFlight())
        insert({{Shot::Kind::Flight, 5}});
}

void FilmEditor::addDrive()
{
    insert({{Shot::Kind::Drive, 12}});
}

void FilmEditor::addCard()
{
    Shot card{{Shot::Kind::Card, 4}, m_stage.world() ? m_stage.world()->caption() : QString()};
    card.showsLabels = card.showsRoute = false;
    insert(card);
}

void FilmEditor::addView()
{
    if (!m_stage.world())
        return;
    const tour::Moment &moment = m_stage.moment();
    const tour::Key key{0, tour::OwnView::of(moment.pose, m_stage.obstacles()),
                        moment.lens.fovDeg(m_document.settings().picture.fovDeg)};
    const bool wasSteered = !m_tour.isAuto();
    change([key, town = m_stage.world()->town](Shots &shots, std::size_t &selected) {
        if (shots[selected].kind != Shot::Kind::Keys || shots[selected].keys.size() == limits::keys)
            selected =
                insertAfter(shots, selected, {{.kind = Shot::Kind::Keys, .dissolves = true}});
        appendKey(shots[selected], key, town->projection());
    });
    m_owesView &= !wasSteered; // the next key is steered to from here
}

void FilmEditor::insert(Shot shot)
{
    shot.dissolves = shot.kind != Shot::Kind::Flight;
    change([shot](Shots &shots, std::size_t &selected) {
        selected = insertAfter(shots, selected, shot);
    });
}

void FilmEditor::duplicate()
{
    change([](Shots &shots, std::size_t &selected) {
        if (shots[selected].kind != Shot::Kind::Flight) {
            shots.insert(shots.begin() + std::ptrdiff_t(selected), Shot(shots[selected]));
            ++selected;
        }
    });
}

void FilmEditor::remove()
{
    change([](Shots &shots, std::size_t &selected) {
        shots.erase(shots.begin() + std::ptrdiff_t(selected));
    });
}

void FilmEditor::moveTo(int index)
{
    change([index](Shots &shots, std::size_t &selected) {
        selected = moveShot(shots, selected, std::clamp(index, 0, int(shots.size()) - 1));
    });
}

void FilmEditor::setSeconds(double seconds)
{
    constexpr double shortestS = 0.5;
    seconds = std::clamp(std::round(10 * seconds) / 10, shortestS, limits::durationS.max);
    change([seconds](Shots &shots, std::size_t &selected) { retime(shots[selected], seconds); },
           QString("seconds of %1").arg(m_selected));
}

void FilmEditor::trimToPlayhead(bool isStart)
{
    if (!m_tour.isAuto() || !m_document.isCurrent())
        return;
    const World &world = *m_document.world();
    const tour::Moment moment =
        world.tour->in(m_selected, m_stage.moment().timeS / world.stretch());
    change([moment, isStart, span = world.tour->phases()[m_selected],
            world = m_document.world()](Shots &shots, std::size_t &selected) {
        trim(shots[selected], span, moment, isStart, *world->obstacles);
    });
}

void FilmEditor::change(const Change &apply, const QString &gesture)
{
    if (m_basis != m_document.settings().world) {
        m_waiting.emplace_back(apply, gesture);
        return;
    }
    Shots shots = m_shots;
    std::size_t selected = m_selected;
    apply(shots, selected);
    const bool wasAdded = shots.size() >= m_shots.size();
    selected = dropStrandedFlights(shots, selected);
    if (shots.empty() || shots == m_shots)
        return;
    if (shots.size() > limits::shots)
        return emit noted(tr("A tour can have at most %1 shots.").arg(limits::shots));

    WorldSettings world = m_document.settings().world;
    if (world.fitS
        && !apportion(shots, *world.fitS, wasAdded ? std::optional(selected) : std::nullopt)) {
        world.fitS.reset();
        emit noted(
            tr("The other shots have no more room, so the film's length is no longer fixed."));
    }
    world.shots = shots;
    m_owesView |= shots.size() != m_shots.size() || selected != m_selected;
    m_selected = selected;
    m_shots = shots;
    m_basis = world;
    m_document.edit([&](Settings &settings) { settings.world = world; }, gesture);
    emit changed();
}

void FilmEditor::noticeDocument()
{
    if (!m_document.isCurrent())
        return;
    m_basis = m_document.settings().world;
    m_shots = m_document.world()->shots;
    m_selected = std::min(m_selected, m_shots.size() - 1);
    if (std::exchange(m_owesView, false))
        m_tour.showShot(m_selected);
    followPlayhead();
    emit changed();
    for (const auto &[apply, gesture] : std::exchange(m_waiting, {}))
        change(apply, gesture);
}

void FilmEditor::followPlayhead()
{
    const std::size_t shot = m_stage.moment().shot;
    if (shot != m_selected && shot < m_shots.size() && !m_owesView && m_tour.isAuto()
        && m_document.isCurrent()) {
        m_selected = shot;
        emit changed();
    }
}

} // namespace app
