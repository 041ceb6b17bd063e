#include "app/models/film_options.h"

#include "app/export/film/soundtrack.h"
#include "app/stage/titles.h"
#include "app/world/framing.h"
#include "app/world/time_texts.h"

namespace app {
namespace {

QString checkedMusic(const QString &path, const osm::Job &job)
{
    if (!path.isEmpty())
        checkMusic(path, job);
    return path;
}

} // namespace

FilmOptions::FilmOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &FilmOptions::changed);
    connect(this, &FilmOptions::changed, this, [this] {
        m_trial.cancel();
        setEstimate({});
    });
    connect(&document, &Document::worldChanged, this, &FilmOptions::lengthChanged);
    connect(&document, &Document::opened, this, &FilmOptions::checkFiles);
    connect(&m_listening, &Task::failed, this, &FilmOptions::failed);
    connect(&m_trial, &ChildCommand::failed, this, &FilmOptions::setEstimate);
    connect(&m_trial, &ChildCommand::succeeded, this, [this](const QJsonObject &line) {
        setEstimate(tr("%L1 frames take about %2.")
                        .arg(line["frames"].toInt())
                        .arg(roughDurationText(line["seconds"].toDouble())));
    });
}

void FilmOptions::setSize(QSize size)
{
    m_document.edit([=](Settings &settings) { settings.size = size; });
}

void FilmOptions::setFps(double fps)
{
    m_document.edit([=](Settings &settings) { settings.fps = fps; });
}

void FilmOptions::setTitle(const QString &title)
{
    m_document.edit([&](Settings &settings) { settings.picture.title = title; });
}

QString FilmOptions::lengthText() const
{
    return m_document.world() ? app::lengthText(m_document.world()->durationS()) : QString();
}

void FilmOptions::setFitS(double seconds)
{
    m_document.edit([=](Settings &settings) {
        settings.world.fitS =
            seconds > 0 ? std::optional(std::clamp(seconds, limits::fitS.min, limits::fitS.max))
                        : std::nullopt;
        settings.world.durationS.reset();
    });
}

void FilmOptions::setLogo(const QUrl &file)
{
    if (const QString fault = logoFault(file.toLocalFile()); !fault.isEmpty())
        return emit failed(fault);
    m_document.edit([&](Settings &settings) { settings.picture.logo = file.toLocalFile(); });
}

void FilmOptions::setMusic(const QUrl &file)
{
    const auto take = [this](const QString &path) {
        m_document.edit([&](Settings &settings) { settings.music = path; });
    };
    m_listening.run({}, std::bind_front(checkedMusic, file.toLocalFile()), take);
}

/// The tour opens all the same, and keeps their names.
void FilmOptions::checkFiles()
{
    const Settings &settings = m_document.settings();
    if (const QString fault = logoFault(settings.picture.logo); !fault.isEmpty())
        emit failed(fault);
    else if (!settings.music.isEmpty())
        m_listening.run({}, std::bind_front(checkedMusic, settings.music), [](const QString &) {});
}

void FilmOptions::setHasBanner(bool isShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.overlays.banner = isShown; });
}

void FilmOptions::setHasMinimap(bool isShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.overlays.minimap = isShown; });
}

void FilmOptions::startTrial()
{
    run(m_trial, tr("Timing a few frames…"), {"--estimate"});
}

QSize FilmOptions::writtenSize() const
{
    return m_isDraft ? draftSizeOf(size()) : size();
}

void FilmOptions::run(ChildCommand &command, const QString &text,
                      const QStringList &arguments) const
{
    Settings settings = m_document.settings();
    settings.size = size();
    settings.picture.quality = m_isDraft ? Quality::Low : Quality(m_quality);
    command.run(text,
                QStringList("video") + arguments
                    + (m_isDraft ? QStringList("--draft") : QStringList()),
                settings);
}

void FilmOptions::setEstimate(const QString &text)
{
    m_estimate = text;
    emit estimated();
}

} // namespace app
