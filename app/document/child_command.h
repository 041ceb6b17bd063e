#pragma once

#include "app/document/activity.h"
#include "app/world/settings.h"
#include "osm/base/scratch_folder.h"

#include <QDeadlineTimer>
#include <QJsonObject>
#include <QProcess>

namespace app {

/// Runs one of this program's own commands as a child process, and follows the JSON that it prints.
class ChildCommand : public Activity {
    Q_OBJECT

public:
    ~ChildCommand() override;

    /// Cancels a command that is still running. The settings go as a saved tour, in which a
    /// terrain URL is no consent, as it would be in an argument.
    void run(const QString &text, const QStringList &arguments, const Settings &settings);
    void cancel() override;

signals:
    void succeeded(const QJsonObject &lastLine);

private:
    void readLines();
    void finish(bool isSuccess);
    void dismiss();

    std::optional<osm::ScratchFolder> m_scratch;
    QProcess *m_process = nullptr;
    QJsonObject m_lastLine;
    QDeadlineTimer m_nextReport;
};

} // namespace app
