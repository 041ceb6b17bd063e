#pragma once

#include "app/models/core/activity.h"

#include <QJsonObject>
#include <QProcess>

namespace app {

/// Runs one of this program's own commands as a child process, and follows the JSON that it prints.
class ChildCommand : public Activity {
    Q_OBJECT

public:
    ~ChildCommand() override;

    /// Silently replaces a command that is still running.
    void run(const QString &text, const QStringList &arguments);
    void cancel() override;

signals:
    void succeeded(const QJsonObject &lastLine);

private:
    void readLines();
    void finish(bool isSuccess);
    void dismiss();

    QProcess *m_process = nullptr;
    QJsonObject m_lastLine;
};

} // namespace app
