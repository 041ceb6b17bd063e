#pragma once

#include "osm/base/error.h"
#include "osm/base/memo.h"
#include "osm/geometry/box_index.h"
#include "osm/store/index.h"
#include "osm/store/selection.h"

namespace osm {

/// A file's objects under a spatial index: in memory for a small file, and on disk, for the next
/// time too, for a big one. Safe to ask from any thread.
class Store {
public:
    static constexpr qsizetype defaultSmallBytes = 8'000'000; ///< of the index

    /// Throws Error, naming the file and the cause.
    explicit Store(const ReadRequest &request, const Job &job = {},
                   qsizetype smallBytes = defaultSmallBytes);

    /// Bare ground along a line, with no file and nothing on it.
    explicit Store(const std::vector<LatLon> &line);

    const QString &path() const { return m_path; }
    const Gist &gist() const { return m_directory.gist; }
    bool serves(LatLon place) const
    {
        return gist().served.contains(gist().projection.toLocal(place));
    }
    /// Whether the file did not have to be read.
    bool wasCached() const { return m_wasCached; }
    /// Of the file as it was read, and of a file as it is now.
    const QByteArray &stamp() const { return m_stamp; }
    static QByteArray stampOf(const QString &path);

    Clip select(const Selection &selection) const;
    /// Buildings for a look from afar: without holes, and unrepaired. Many times as fast.
    Clip skimBuildings(const Box &box) const;
    /// Shows all of the file's skimmed buildings, its points or both, a sheet at a time and the
    /// nearest first, for as long as `visit` asks for more.
    void scan(Themes themes, Vec2 from, const std::function<bool(const Clip &)> &visit) const;

    /// Throws Error if there is nothing to show within the box.
    void checkNotEmpty(const Box &box) const;

private:
    bool adopt(std::unique_ptr<QIODevice> index);
    void read(const ReadRequest &request, qsizetype smallBytes, const Job &job);
    std::vector<std::uint32_t> sheetsFor(const std::vector<Box> &boxes, Themes themes) const;
    QByteArray bytesOf(std::uint32_t sheet) const;
    Error refusal(const QString &cause) const;

    QString m_path;
    QByteArray m_stamp;
    bool m_wasCached = true;
    Directory m_directory;
    BoxIndex m_sheetIndex;
    mutable std::mutex m_seeking;
    std::unique_ptr<QIODevice> m_index;
    Memo<std::uint32_t, Clip> m_sheets{64};
};

} // namespace osm
