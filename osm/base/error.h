#pragma once

#include <QString>
#include <stdexcept>

namespace osm {

/// Bad input or failed work. The message is translated, plain text and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Thrown out of work whose Job was canceled.
class Canceled : public std::exception {};

} // namespace osm
