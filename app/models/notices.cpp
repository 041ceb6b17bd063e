#include "app/models/notices.h"

#include "app/stage/stage.h"

namespace app {

Notices::Notices(Document &document, Stage &stage) : m_document(document), m_stage(stage)
{
    m_newsTimer.setSingleShot(true);
    connect(&m_newsTimer, &QTimer::timeout, this, [this] { say(m_news, {}); });
    connect(&document.loading(), &Task::failed, this, &Notices::showError);
    connect(&document, &Document::consentNeeded, this,
            [this](const QString &host) { say(m_askedHost, host); });
    connect(&stage, &Stage::failed, this, &Notices::showError);
    connect(&document, &Document::reread, this, [this](const QString &refusal) {
        say(m_warning,
            refusal.isEmpty()
                ? m_worldWarnings.join('\n')
                : tr("The map file has changed, but the town stays as it was. %1").arg(refusal));
        if (refusal.isEmpty())
            announce(tr("The map file has changed, and was read again."));
    });
    connect(&stage, &Stage::warned, this,
            [this](const QString &message) { say(m_warning, message); });
    connect(&stage, &Stage::tilesFailed, this,
            [this](const QString &reason) { say(m_tileFailure, reason); });
    connect(&document, &Document::worldChanged, this, &Notices::noticeWorld);
}

void Notices::noticeWorld()
{
    const World &world = *m_stage.world();
    QStringList warnings = world.notices();
    const QString note = world.privacyNote();
    const QString advised = note + ' ' + tr("The Route settings change that.");
    const bool isNew = std::exchange(m_privacyNote, note) != note;
    if (!note.isEmpty() && world.route->path.empty())
        warnings += advised;
    else if (!note.isEmpty() && isNew)
        announce(advised);
    if (std::exchange(m_worldWarnings, warnings) != warnings)
        say(m_warning, warnings.join('\n'));
}

void Notices::showError(const QString &message)
{
    say(m_error, message);
}

void Notices::announce(const QString &news)
{
    say(m_news, news);
    using namespace std::chrono_literals;
    m_newsTimer.start(4s + news.size() * 70ms); // time to read it
}

void Notices::answerConsent(bool isGiven)
{
    say(m_askedHost, {});
    m_document.answerConsent(isGiven);
}

void Notices::restartTiles()
{
    continueWithoutTiles();
    m_stage.tileSource()->restart();
}

void Notices::continueWithoutTiles()
{
    say(m_tileFailure, {});
    m_stage.tileSource()->giveUp();
}

void Notices::say(QString &slot, const QString &text)
{
    slot = text;
    emit changed();
}

} // namespace app
