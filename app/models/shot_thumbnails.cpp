#include "app/models/shot_thumbnails.h"

#include "app/export/film/film_writer.h"
#include "app/world/framing.h"
#include "app/world/shot_file.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace app {
namespace {

/// A shot of one second for each of the film's, which holds one of its views.
Shots stillsOf(const World &world, const PictureSettings &picture, const osm::Job &job)
{
    constexpr double latestS = 4;
    Shots stills;
    for (const tour::PhaseSpan &span : world.phases()) {
        job.throwIfCanceled();
        // Early in the shot, so that trimming it leaves the picture as it is.
        const bool isFlight = span.phase == tour::Phase::Descend;
        const tour::Moment moment = world.in(
            stills.size(), span.startS + (isFlight ? std::min(latestS, span.durationS / 2) : 0));
        const PictureSettings now = pictureAt(world, picture, moment);
        const tour::Key key{0, tour::OwnView::of(moment.pose, *world.obstacles),
                            std::round(now.fovDeg)};
        stills.push_back(
            {{.kind = Shot::Kind::Keys, .seconds = 1, .keys = {key}}, {}, now.time, now.weather});
    }
    return stills;
}

} // namespace

ShotThumbnails::ShotThumbnails(Document &document, FilmEditor &editor)
    : m_document(document), m_editor(editor)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(600));
    const auto surveySoon = [this] { m_pause.start(); };
    connect(&m_pause, &QTimer::timeout, this, &ShotThumbnails::survey);
    connect(&document, &Document::changed, this, surveySoon);
    connect(&document, &Document::worldChanged, this, surveySoon);
    connect(&editor, &FilmEditor::openChanged, this, surveySoon);
    connect(&editor, &FilmEditor::changed, this, &ShotThumbnails::changed);
    connect(&m_command, &ChildCommand::succeeded, this, &ShotThumbnails::keep);
}

QList<QUrl> ShotThumbnails::pictures() const
{
    QList<QUrl> pictures;
    for (const Shot &shot : m_editor.shots()) {
        // Until the next survey, a shot that was only trimmed or renamed keeps its picture.
        const auto likeness = [&](const Shot &other) {
            return (other == shot)
                   + (other.kind == shot.kind && other.around == shot.around
                      && other.drive.fromM == shot.drive.fromM);
        };
        const auto best = std::ranges::max_element(m_surveyed, {}, likeness);
        const QString path = best == m_surveyed.end() || likeness(*best) == 0
                                 ? QString()
                                 : pathOf(m_stills[best - m_surveyed.begin()]);
        pictures += QFileInfo::exists(path) ? QUrl::fromLocalFile(path) : QUrl();
    }
    return pictures;
}

void ShotThumbnails::survey()
{
    if (!m_editor.isOpen())
        return m_command.cancel();
    if (!m_document.isCurrent())
        return;
    const auto world = m_document.world();
    m_surveying.run(
        {},
        [world, picture = m_document.settings().picture](const osm::Job &job) {
            return stillsOf(*world, picture, job);
        },
        [this, world](const Shots &stills) {
            m_surveyed = world->shots;
            m_stills = stills;
            renderMissing();
            emit changed();
        });
}

void ShotThumbnails::renderMissing()
{
    if (m_command.isBusy() || !m_editor.isOpen())
        return;
    if (!m_scratch)
        m_scratch.emplace();
    const WorldSettings &world = m_document.settings().world;
    Settings settings{world,
                      {.quality = Quality::Low,
                       .life = 0,
                       .vehicle = Vehicle::None,
                       .showsLabels = false,
                       .showsRoute = false,
                       .tiles = {"none"},
                       .gpu = m_document.settings().picture.gpu},
                      QSize(256, 144),
                      1};
    settings.world.fitS = settings.world.durationS = std::nullopt;
    settings.world.shots.clear();
    m_rendering.clear();
    for (const Shot &still : m_stills) {
        if (const QString path = pathOf(still);
            !path.isEmpty() && !QFileInfo::exists(path) && !m_rendering.contains(path)) {
            m_rendering += path;
            settings.world.shots.push_back(still);
        }
    }
    if (!m_rendering.isEmpty())
        m_command.run({}, {"video", "-o", m_scratch->folder().filePath("frames/")}, settings);
}

void ShotThumbnails::keep()
{
    constexpr qsizetype mostKept = 2 * limits::shots;
    const QDir folder = m_scratch->folder();
    for (const QFileInfo &old :
         folder.entryInfoList({"*.png"}, QDir::Files, QDir::Time).mid(mostKept))
        QFile::remove(old.filePath());
    const QFileInfoList frames = framesIn(folder.filePath("frames"));
    for (qsizetype i = 0; i < std::min(frames.size(), m_rendering.size()); ++i)
        QFile::rename(frames[i].filePath(), m_rendering[i]);
    emit changed();
    if (std::ranges::all_of(m_rendering, qOverload<const QString &>(&QFileInfo::exists)))
        renderMissing();
}

/// Empty if there is no place to keep pictures.
QString ShotThumbnails::pathOf(const Shot &still) const
{
    const WorldSettings &world = m_document.settings().world;
    const QByteArray all = QJsonDocument(saveShots({still})).toJson()
                           + (world.townPath + world.terrain.join('\n')).toUtf8();
    try {
        return m_scratch
                   ? m_scratch->folder().filePath(
                         QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex() + ".png")
                   : QString();
    } catch (const osm::Error &) {
        return {};
    }
}

} // namespace app
