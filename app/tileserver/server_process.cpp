#include "app/tileserver/server_process.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace app {
namespace {

constexpr int keptLineCount = 4;
constexpr int longestLineBytes = 1000;
constexpr int exitGraceMs = 1000;

#ifdef Q_OS_UNIX
/// Nothing in a killed process can clean up, so another one waits for the end of its input and then
/// ends the process group $1: politely, and after five seconds by force.
constexpr const char *guardScript = R"(read -r _
kill -s TERM -- "-$1" || exit
for _ in $(seq 50); do sleep 0.1; kill -s 0 -- "-$1" || exit; done
kill -s KILL -- "-$1")";

void prepareServerChild()
{
    setpgid(0, 0);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGTERM); // covers the moment before the guard runs
#endif
}
#endif

} // namespace

ServerProcess::ServerProcess(QObject *parent) : QObject(parent)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier(prepareServerChild);
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork);
#endif
    connect(&m_process, &QProcess::readyRead, this, &ServerProcess::readLines);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        releaseGuard();
        emit ended(tr("The tile server %1 could not be started: %2")
                       .arg(m_process.program(), m_process.errorString()));
    });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        releaseGuard();
        if (!m_partialLine.isEmpty())
            m_lastLines.append(QString::fromUtf8(m_partialLine));
        emit ended(status == QProcess::CrashExit
                       ? tr("The tile server crashed or was killed.")
                       : tr("The tile server ended with exit code %1.").arg(code));
    });
}

ServerProcess::~ServerProcess()
{
    m_process.disconnect(this);
    stop();
    if (isRunning() && !m_process.waitForFinished(exitGraceMs)) {
        m_process.kill();
        m_process.waitForFinished(exitGraceMs);
    }
}

void ServerProcess::start(const QString &program, const QStringList &arguments)
{
    m_partialLine.clear();
    m_lastLines.clear();
    m_process.start(program, arguments);
    if (processId() > 0)
        startGuard();
}

void ServerProcess::stop()
{
    if (m_lifeline < 0)
        m_process.kill();
    releaseGuard();
}

void ServerProcess::readLines()
{
    QByteArrayList pieces = (m_partialLine + m_process.readAll()).split('\n');
    m_partialLine = pieces.takeLast().left(longestLineBytes);
    QStringList lines;
    for (const QByteArray &piece : std::as_const(pieces)) {
        if (!piece.trimmed().isEmpty())
            lines.append(QString::fromUtf8(piece.left(longestLineBytes)).trimmed());
    }
    m_lastLines += lines;
    m_lastLines = m_lastLines.last(std::min<qsizetype>(m_lastLines.size(), keptLineCount));
    emit printed(lines);
}

void ServerProcess::startGuard()
{
#ifdef Q_OS_UNIX
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    QProcess guard;
    guard.setProgram("/bin/sh");
    guard.setArguments({"-c", guardScript, "guard", QString::number(processId())});
    guard.setStandardOutputFile(QProcess::nullDevice());
    guard.setStandardErrorFile(QProcess::nullDevice());
    guard.setChildProcessModifier([input = ends[0]] { dup2(input, STDIN_FILENO); });
    guard.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork
                                   | QProcess::UnixProcessFlag::CloseFileDescriptors);
    if (guard.startDetached())
        m_lifeline = ends[1];
    else
        close(ends[1]);
    close(ends[0]);
#endif
}

void ServerProcess::releaseGuard()
{
#ifdef Q_OS_UNIX
    if (m_lifeline >= 0)
        close(std::exchange(m_lifeline, -1));
#endif
}

} // namespace app
