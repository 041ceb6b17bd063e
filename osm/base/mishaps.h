#pragma once

#include <QStringList>
#include <functional>

namespace osm {

/// Notes that a step deep within some work failed, and that the work goes on without its result.
void noteMishap(const QString &cause);

/// Does the work, and gives what it and its parallel loops noted, sorted.
QStringList mishapsDuring(const std::function<void()> &work);

/// Wraps work, which must outlive the result, so that what it notes counts for this thread.
std::function<void(std::size_t)> sharingMishaps(const std::function<void(std::size_t)> &work);

/// For the user: what the exception that is being handled says.
QString describeCurrentFailure();

} // namespace osm
