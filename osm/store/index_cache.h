#pragma once

#include "osm/geometry/projection.h"

#include <QFile>

#include <memory>
#include <optional>

namespace osm {

/// The indexes of one file, in the user's cache folder. Any change to the file makes them miss.
class IndexCache {
public:
    static constexpr qint64 limitBytes = 2'000'000'000; ///< for those of all files together

    explicit IndexCache(const QString &path);

    /// The one that was made around a place, or else around the heart. Null if there is none.
    std::unique_ptr<QFile> open(std::optional<LatLon> place) const;
    /// Atomic, and drops the least recently used to stay within the limit. It fails silently.
    void keep(std::optional<LatLon> place, const QByteArray &index) const;

    /// It differs whenever the file does.
    const QByteArray &stamp() const { return m_stamp; }
    static QString folder();

private:
    QString pathOf(std::optional<LatLon> place) const;

    QByteArray m_stamp; ///< empty if the file cannot tell when it changes
};

} // namespace osm
