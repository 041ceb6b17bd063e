#include "app/models/film_options.h"

#include "app/document/time_texts.h"
#include "app/world/framing.h"

namespace app {

FilmOptions::FilmOptions(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &FilmOptions::changed);
    connect(this, &FilmOptions::changed, this, [this] {
        m_trial.cancel();
        setEstimate({});
    });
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
