#pragma once

#include "osm/elevation/height_grid.h"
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
    TerrariumTiles(const QString &urlTemplate, Consent consent);

    /// Empty if there is no such tile, or it is not kept and the server has failed. Throws Error
    /// if the server sends something else than heights, and NeedsConsent if it may not be asked.
    const HeightGrid &tile(TileId id, const Job &job);

    /// Why the server is no longer asked; empty while all is well.
    QString failure() const { return m_failure; }

    /// Notes on disk which tiles the server lacks. It waits for proof that the server has any, so
    /// that a mistake in setting it up is not remembered.
    void keepAbsences();

private:
    QString pathOf(TileId id) const;
    HeightGrid load(TileId id, const Job &job);
    std::optional<HttpReply> ask(TileId id, const Job &job);
    void keep(TileId id, const QByteArray &bytes);

    QString m_urlTemplate;
    Consent m_consent;
    QDir m_folder;
    HttpClient m_http;
    QString m_failure;
    std::map<TileId, HeightGrid> m_tiles;
    std::vector<TileId> m_absent;
};

} // namespace osm
