#include "osm/base/mishaps.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <mutex>

namespace osm {
namespace {

struct MishapLog {
    std::mutex mutex;
    QStringList causes;
};

thread_local MishapLog *currentLog = nullptr;

} // namespace

void noteMishap(const QString &cause)
{
    if (!currentLog) {
        qWarning("%s", qUtf8Printable(cause));
        return;
    }
    const std::scoped_lock lock(currentLog->mutex);
    currentLog->causes += cause;
}

QStringList mishapsDuring(const std::function<void()> &work)
{
    MishapLog log;
    const QScopedValueRollback outer(currentLog, &log);
    work();
    log.causes.sort();
    return log.causes;
}

std::function<void(std::size_t)> sharingMishaps(const std::function<void(std::size_t)> &work)
{
    return [&work, log = currentLog](std::size_t index) {
        const QScopedValueRollback own(currentLog, log);
        work(index);
    };
}

QString describeCurrentFailure()
{
    try {
        throw;
    } catch (const std::bad_alloc &) {
        return QCoreApplication::translate(
            "osm", "There is not enough memory. Try a smaller radius or picture.");
    } catch (const std::exception &error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return QCoreApplication::translate("osm", "A library failed without giving a cause.");
    }
}

} // namespace osm
