#include "app/document/child_command.h"

#include "app/world/options.h"
#include "app/world/time_texts.h"
#include "app/world/tour_file.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace app {

ChildCommand::~ChildCommand()
{
    // A child that is asked to stop removes its partial file; one that is killed cannot.
    constexpr int patienceMs = 5000;
    dismiss();
    for (QProcess *process : findChildren<QProcess *>()) {
        if (!process->waitForFinished(patienceMs)) {
            process->kill();
            process->waitForFinished();
        }
    }
}

void ChildCommand::run(const QString &text, const QStringList &arguments, const Settings &settings)
{
    cancel();
    QString tourPath;
    try {
        tourPath =
            (m_scratch ? *m_scratch : m_scratch.emplace()).folder().filePath("export.tour.json");
        saveTour(settings, tourPath);
    } catch (const osm::Error &error) {
        emit failed(error.message());
        return;
    }
    m_lastLine = {};
    m_nextReport = {};
    m_process = new QProcess(this);
    connect(m_process, &QProcess::readyReadStandardOutput, this, &ChildCommand::readLines);
    connect(m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        finish(status == QProcess::NormalExit && code == 0);
    });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(false);
    });
    begin(text);
    m_process->start(QCoreApplication::applicationDirPath() + "/towntour",
                     arguments + machineArguments(settings) << "--progress" << tourPath);
}

void ChildCommand::cancel()
{
    if (!isBusy())
        return;
    dismiss();
    end();
    emit canceled();
}

void ChildCommand::readLines()
{
    while (m_process->canReadLine())
        m_lastLine = QJsonDocument::fromJson(m_process->readLine()).object();
    if (!m_lastLine.contains("seconds_left") || !m_nextReport.hasExpired())
        return;
    // Each report redraws the town, which without a GPU takes the processor from the film.
    m_nextReport.setRemainingTime(std::chrono::seconds(2));
    report(m_lastLine["frame"].toDouble() / m_lastLine["frames"].toDouble(),
           tr("%1 left").arg(roughDurationText(m_lastLine["seconds_left"].toDouble())));
}

void ChildCommand::finish(bool isSuccess)
{
    const QString complaint = QString::fromLocal8Bit(m_process->readAllStandardError()).trimmed();
    const QString cause = complaint.isEmpty() ? m_process->errorString() : complaint;
    dismiss();
    end();
    if (isSuccess)
        emit succeeded(m_lastLine);
    else
        emit failed(cause);
}

void ChildCommand::dismiss()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning)
        process->deleteLater();
    else
        process->terminate();
}

} // namespace app
