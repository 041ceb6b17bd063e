#include "osm/elevation/tiled_elevation.h"

#include "osm/base/mishaps.h"
#include "osm/elevation/sea_floor.h"
#include "osm/net/gdal_session.h"

namespace osm {

namespace {

/// GDAL only sees a refused request as a file that it cannot read.
template <typename Work>
auto withGdal(const Consent &consent, const Work &work)
{
    const GdalSession gdal(consent);
    try {
        auto result = work();
        if (gdal.refusedHost().isEmpty())
            return result;
    } catch (const Error &) {
        if (gdal.refusedHost().isEmpty())
            throw;
    }
    throw NeedsConsent(gdal.refusedHost());
}

} // namespace

/// Its squares are shifted by half, so that one is centered on the origin.
struct TiledElevation::Level {
    int sizeM;
    double marginM;  ///< read beyond a square, for mending and blending
    double featherM; ///< on each side of a border
    int maxCells;

    Vec2 shift() const { return {sizeM / 2.0, sizeM / 2.0}; }
    CellId idAt(Vec2 point) const { return CellId::at(point + shift(), sizeM); }
    Vec2 centerOf(CellId id) const { return id.square().min; }
    std::vector<CellId> idsFor(const Box &box) const
    {
        return cellsTouching(Box{box.min + shift(), box.max + shift()}.grown(featherM), sizeM);
    }
};

const TiledElevation::Level TiledElevation::fineLevel{2000, 450, 150, 768};
const TiledElevation::Level TiledElevation::roughLevel{16000, 700, 400, 384};
const TiledElevation::Level TiledElevation::farLevel{160'000, 4000, 2000, 640};

TiledElevation::TiledElevation(TerrainRequest request, const Projection &projection)
    : m_request(std::move(request)),
      m_seaLevelM(seaLevelAtM(projection.center())),
      m_sources(withGdal(m_request.consent, [&] {
          return std::make_unique<TerrainSources>(m_request.sources, m_request.consent, projection);
      }))
{
}

QStringList TiledElevation::prepare(const Crop &crop, const Job &job) const
{
    m_sources->checkConsentAt(crop.center);
    const auto sheetAt = [&](const Level &level, CellId id, const Job &part) {
        return m_sheets.get(id, [&] { return read(level, id, part); });
    };
    std::map<CellId, std::shared_ptr<const Sheet>> sheets;
    const std::vector<CellId> ids = fineLevel.idsFor(crop.bounds());
    const double share = 0.8 / double(ids.size());
    for (double done = 0; const CellId id : ids) {
        sheets[id] = sheetAt(fineLevel, id, job.part(done, done + share));
        done += share;
    }

    constexpr int steps = 24;
    double points = 0;
    double known = 0;
    bool isMended = false;
    std::unique_lock reading(m_reading); // a patch locates through its source
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            if (x * x + y * y >= steps * steps)
                continue;
            points += 1;
            const Vec2 point = crop.center + Vec2{double(x), double(y)} * (crop.radiusM / steps);
            const CellId id = fineLevel.idAt(point);
            if (const Sheet &sheet = *sheets.at(id)) {
                known += !Grid::isVoid(
                    sheet->known.grid.nearest(sheet->known.locate(point - fineLevel.centerOf(id))));
                isMended |= sheet->isMended;
            }
        }
    }
    if (known == 0)
        m_sources->throwMiss(crop);
    reading.unlock();

    auto home = std::make_shared<const Sheet>();
    try {
        home = sheetAt(roughLevel, roughLevel.idAt(crop.center), job.part(0.8, 1));
    } catch (const NeedsConsent &) {
        // The town's own tiles are kept, which is enough to show it.
        home = sheets.at(fineLevel.idAt(crop.center));
    }
    for (const auto &[id, sheet] : sheets)
        home = *home ? home : sheet;
    std::call_once(m_isHomeSet, [&] { m_home = home; });
    job.report(1);
    reading.lock();
    return m_sources->warnings(isMended, known / points);
}

TiledElevation::Sheet TiledElevation::read(const Level &level, CellId id, const Job &job) const
{
    const bool isFine = &level == &fineLevel;
    const Vec2 center = level.centerOf(id);
    const double reachM = level.sizeM / 2.0 + level.marginM;
    std::optional<Clip> clip;
    const auto map = [&]() -> const Clip & {
        if (!clip)
            clip = m_request.map && &level != &farLevel
                       ? m_request.map(Box::around(center, reachM), !isFine)
                       : Clip();
        return *clip;
    };
    const std::scoped_lock reading(m_reading);
    Sheet sheet = withGdal(m_request.consent, [&] {
        return m_sources->read({center, reachM, level.maxCells, isFine, map}, job);
    });
    if (sheet)
        sheet->known.center = center;
    return sheet;
}

std::shared_ptr<const TiledElevation::Sheet> TiledElevation::sheetOrNothing(const Level &level,
                                                                            CellId id) const
{
    return m_sheets.get(id, [&]() -> Sheet {
        try {
            return read(level, id, {});
        } catch (...) {
            noteMishap(describeCurrentFailure());
            return std::nullopt;
        }
    });
}

template <typename Fallback>
double TiledElevation::blendedAt(const Level &level, Vec2 point, const Fallback &fallback) const
{
    const Vec2 feather{level.featherM, level.featherM};
    const CellId first = level.idAt(point - feather);
    const CellId last = level.idAt(point + feather);
    const auto weightOf = [&](double offsetM) {
        return smoothstep(level.featherM, -level.featherM, std::abs(offsetM) - level.sizeM / 2.0);
    };
    double heightM = 0;
    for (CellId id = first; id.row <= last.row; ++id.row) {
        for (id.column = first.column; id.column <= last.column; ++id.column) {
            const Vec2 offset = point - level.centerOf(id);
            const auto sheet = sheetOrNothing(level, id);
            heightM += weightOf(offset.x) * weightOf(offset.y)
                       * (*sheet ? (*sheet)->heights.heightAt(offset) : fallback());
        }
    }
    return heightM;
}

double TiledElevation::heightAt(Vec2 point) const
{
    return blendedAt(fineLevel, point, [&] { return roughHeightAt(point); });
}

double TiledElevation::roughHeightAt(Vec2 point) const
{
    return blendedAt(roughLevel, point,
                     [&] { return (*m_home)->heights.heightAt(point - (*m_home)->known.center); });
}

double TiledElevation::farHeightAt(Vec2 point) const
{
    return blendedAt(farLevel, point,
                     [&] { return (*m_home)->heights.heightAt(point - (*m_home)->known.center); });
}

std::optional<double> TiledElevation::knownHeightAt(Vec2 point, bool isRough) const
{
    const Level &level = isRough ? roughLevel : fineLevel;
    const auto sheet = sheetOrNothing(level, level.idAt(point));
    if (!*sheet)
        return std::nullopt;
    std::unique_lock reading(m_reading); // a patch locates through its source
    const HeightPatch &known = (*sheet)->known;
    const Vec2 cell = known.locate(point - known.center);
    reading.unlock();
    if (!Box{{-1, -1}, {double(known.grid.width()), double(known.grid.height())}}.contains(cell)
        || Grid::isVoid(known.grid.nearest(cell)))
        return std::nullopt;
    return isRough ? roughHeightAt(point) : heightAt(point);
}

} // namespace osm
