#include "osm/elevation/terrain_credit.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace osm {

QString terrainCredit(const QString &source)
{
    static constexpr std::pair<const char *, const char *> credits[] = {
        {R"(^https?://([^/]+\.)?mapterhorn\.com/)", "© Mapterhorn (mapterhorn.com/attribution)"},
        {R"(^https?://.*\belevation-tiles-prod\b)",
         "Terrain Tiles (EU-DEM/Copernicus, USGS and others: "
         "github.com/tilezen/joerd/blob/master/docs/attribution.md)"},
        {R"(Copernicus_DSM[^/]*$)", "Copernicus DEM © DLR, Airbus, EU, ESA"},
        {R"([NS]\d\d[EW]\d{3}[^/]*\.hgt[^/]*$)", "NASA SRTM"},
    };
    for (const auto &[pattern, owner] : credits) {
        if (source.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)))
            return QCoreApplication::translate("osm", "Terrain: %1").arg(owner);
    }
    return {};
}

QUrl defaultTerrainAttributionUrl()
{
    return {"https://github.com/tilezen/joerd/blob/master/docs/attribution.md"};
}

} // namespace osm
