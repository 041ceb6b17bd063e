#pragma once

#include "osm/geometry/grid.h"
#include "osm/net/consent.h"
#include "osm/net/http.h"
#include "osm/tiles/tile_id.h"

#include <QDir>
#include <map>
#include <optional>

namespace osm {

/// One server's Terrarium tiles. Each is fetched once, and kept in the user's data folder.
class TerrariumTiles {
public:
    static constexpr int deepestZoom = 15;

    TerrariumTiles(const QString &urlTemplate, Consent consent);

    /// Empty if there is no such tile. If the server has failed or may not be asked, it is pieced
    /// together from the finer tiles that are kept. Throws Error if the server sends something else
    /// than heights.
    const Grid &tile(TileId id, const Job &job);
    bool isKept(TileId id) const { return QFile::exists(pathOf(id)); }

    /// Throws NeedsConsent if the server may not be asked.
    void checkConsent() const;

    /// Why the server is no longer asked; empty while all is well.
    QString failure() const { return m_failure; }

    /// Notes on disk which tiles the server lacks. It waits for proof that the server has any, so
    /// that a mistake in setting it up is not remembered.
    void keepAbsences();

    /// Frees the tiles and the connection, so that another thread may go on.
    void rest();

private:
    QString pathOf(TileId id) const;
    Grid keptTile(TileId id) const;
    Grid pieceTogether(TileId id, int levels) const;
    Grid load(TileId id, const Job &job);
    std::optional<HttpReply> ask(TileId id, const Job &job);
    void keep(TileId id, const QByteArray &bytes);

    QString m_urlTemplate;
    Consent m_consent;
    QDir m_folder;
    std::optional<HttpClient> m_http;
    QString m_failure;
    std::map<TileId, Grid> m_tiles;
    std::vector<TileId> m_absent;
};

} // namespace osm
