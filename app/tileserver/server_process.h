#pragma once

#include <QProcess>

namespace app {

/// A program that runs at low priority, and ends with all its children when this object or this
/// process ends, however that happens.
class ServerProcess : public QObject {
    Q_OBJECT

public:
    explicit ServerProcess(QObject *parent = nullptr);
    ~ServerProcess() override;

    /// The last program must have ended.
    void start(const QString &program, const QStringList &arguments);

    /// Returns at once; ended() follows.
    void stop();

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    qint64 processId() const { return m_process.processId(); }

    /// The last few lines of its standard output and error.
    QStringList lastLines() const { return m_lastLines; }

signals:
    void printed(const QStringList &lines);
    void ended(const QString &reason);

private:
    void readLines();
    void startGuard();
    void releaseGuard();

    QProcess m_process;
    QByteArray m_partialLine;
    QStringList m_lastLines;
    int m_lifeline = -1; ///< the guard acts when this pipe closes
};

} // namespace app
