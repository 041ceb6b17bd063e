#include "app/models/music_preview.h"

#include "app/export/film/soundtrack.h"
#include "app/stage/stage.h"

#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace app {
namespace {

QProcess *makeSilentChild(QObject *parent)
{
    auto *process = new QProcess(parent);
    process->setStandardErrorFile(QProcess::nullDevice());
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
#ifdef Q_OS_LINUX
    process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    return process;
}

} // namespace

MusicPreview::MusicPreview(Document &document, Stage &stage, TourController &tour)
    : m_document(document), m_stage(stage), m_tour(tour)
{
    connect(&tour, &TourController::moved, this, &MusicPreview::follow);
}

MusicPreview::~MusicPreview()
{
    stop();
    for (QProcess *process : findChildren<QProcess *>())
        process->waitForFinished();
}

void MusicPreview::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
    follow();
    emit changed();
}

void MusicPreview::follow()
{
    constexpr double widestDriftS = 0.75;
    const QString &path = m_document.settings().music;
    if (path.isEmpty() || m_isMuted || !m_document.world() || !m_tour.isInRealTime())
        return stop();

    const double timeS = m_stage.moment().timeS;
    const double filmS = m_document.world()->durationS();
    if (m_sinceStart.isValid() && path == m_path && filmS == m_filmS
        && std::abs(m_fromS + double(m_sinceStart.elapsed()) / 1000 - timeS) < widestDriftS)
        return;
    stop();
    m_path = path;
    m_filmS = filmS;
    m_fromS = timeS;
    m_sinceStart.start();
    play();
}

void MusicPreview::play()
{
    const QString ffmpeg = QStandardPaths::findExecutable("ffmpeg");
    const QString ffplay = QStandardPaths::findExecutable("ffplay");
    if (ffmpeg.isEmpty() || ffplay.isEmpty()) {
        if (!std::exchange(m_hasWarned, true))
            emit warned(tr(
                "Playing the music here needs ffmpeg and ffplay, which are not both on the PATH."));
        return;
    }
    QProcess *decoder = makeSilentChild(this);
    QProcess *player = makeSilentChild(this);
    decoder->setStandardOutputProcess(player);
    decoder->start(ffmpeg, Soundtrack{m_path, m_filmS, m_fromS, m_filmS}.arguments()
                               << "-f" << "wav" << "pipe:1");
    player->start(ffplay, {"-nodisp", "-autoexit", "-loglevel", "quiet", "-probesize", "32", "-f",
                           "wav", "pipe:0"});
}

void MusicPreview::stop()
{
    if (!m_sinceStart.isValid())
        return;
    m_sinceStart.invalidate();
    for (QProcess *process : findChildren<QProcess *>())
        process->kill();
}

} // namespace app
