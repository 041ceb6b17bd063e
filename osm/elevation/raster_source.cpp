#include "osm/elevation/raster_source.h"

#include "osm/elevation/raster_placement.h"
#include "osm/geometry/polygon.h"

#include <QCoreApplication>
#include <QMap>
#include <gdal_priv.h>

namespace osm {
namespace {

/// A raster that names no unit has its heights in the unit that it is laid out in.
double metersPerUnit(GDALDataset &raster, const QString &path)
{
    constexpr double footM = 0.3048;
    constexpr double surveyFootM = 1200.0 / 3937;
    static const QMap<QString, double> units{{"m", 1},
                                             {"meter", 1},
                                             {"meters", 1},
                                             {"metre", 1},
                                             {"metres", 1},
                                             {"dm", 0.1},
                                             {"decimeter", 0.1},
                                             {"decimetre", 0.1},
                                             {"cm", 0.01},
                                             {"centimeter", 0.01},
                                             {"centimetre", 0.01},
                                             {"mm", 0.001},
                                             {"millimeter", 0.001},
                                             {"millimetre", 0.001},
                                             {"km", 1000},
                                             {"ft", footM},
                                             {"foot", footM},
                                             {"feet", footM},
                                             {"international foot", footM},
                                             {"us survey foot", surveyFootM},
                                             {"us survey feet", surveyFootM},
                                             {"us-ft", surveyFootM},
                                             {"ftus", surveyFootM},
                                             {"foot_us", surveyFootM}};
    const QString unit = QString::fromUtf8(raster.GetRasterBand(1)->GetUnitType()).trimmed();
    if (units.contains(unit.toLower()))
        return units[unit.toLower()];
    if (raster.GetSpatialRef()->IsVertical())
        return raster.GetSpatialRef()->GetTargetLinearUnits("VERT_CS");
    if (unit.isEmpty() || unit == "unknown")
        return raster.GetSpatialRef()->IsProjected() ? raster.GetSpatialRef()->GetLinearUnits() : 1;
    throw Error(QCoreApplication::translate(
                    "osm", "%1 gives its values in \"%2\", which is not a known unit of height.")
                    .arg(path, unit));
}

/// One axis of a patch. Cell 0 starts at pixel `firstCell * stride`, on or off the raster.
struct PatchAxis {
    int stride = 1; ///< pixels in a cell
    int firstCell = 0;
    int cells = 0;
    int readFrom = 0; ///< the cells that lie wholly on the raster
    int readCount = 0;

    PatchAxis(double fromPx, double toPx, int wantedCells, int rasterPx)
    {
        constexpr int splineMargin = 4;
        // Odd, so that the one pixel that GDAL picks for a cell lies at its very center.
        stride = int((toPx - fromPx) / wantedCells) | 1;
        firstCell = int(std::floor(fromPx / stride)) - splineMargin;
        cells = int(std::ceil(toPx / stride)) + splineMargin - firstCell;
        readFrom = std::max(0, -firstCell);
        readCount = std::min(cells, rasterPx / stride - firstCell) - readFrom;
    }

    int readFromPx() const { return (firstCell + readFrom) * stride; }
    double toCell(double pixel) const { return pixel / stride - firstCell - 0.5; }
};

class RasterSource : public ElevationSource {
public:
    RasterSource(const Raster &raster, const Projection &projection)
        : m_path(raster.name),
          m_raster(raster.dataset),
          m_band(*m_raster->GetRasterBand(1)),
          m_placement(*m_raster, m_path, projection),
          m_metersPerUnit(metersPerUnit(*m_raster, m_path))
    {
    }

    HeightPatch read(Vec2 center, double reachM, int cells, const Job &job) override
    {
        const Box window = pixelWindow(center, reachM);
        if (window.isEmpty())
            return {};
        const PatchAxis x(window.min.x, window.max.x, cells, m_band.GetXSize());
        const PatchAxis y(window.min.y, window.max.y, cells, m_band.GetYSize());
        if (x.readCount <= 0 || y.readCount <= 0)
            return {};
        return {readGrid(x, y, job),
                [this, x, y, center](Vec2 point) {
                    const Vec2 pixel = m_placement.toPixel(center + point);
                    return Vec2{x.toCell(pixel.x), y.toCell(pixel.y)};
                },
                center};
    }

    QString describeExtent() const override { return m_placement.describeExtent(); }

    bool hasUndeclaredVoids() const override { return m_hasUndeclaredVoids; }

    double resolutionM() const override
    {
        const HeightPatch pixels{{}, [this](Vec2 point) { return m_placement.toPixel(point); }};
        return std::fmin(pixels.cellM(), Box::infinity); // not a number, far from the raster
    }

private:
    /// Empty if the square lies far outside the raster's coordinate system.
    Box pixelWindow(Vec2 center, double reachM) const
    {
        constexpr double farthestPx = 5e8; // sums of these must fit an int
        Box window;
        for (int y = -2; y <= 2; ++y) {
            for (int x = -2; x <= 2; ++x) {
                const Vec2 pixel = m_placement.toPixel(center + Vec2{x / 2.0, y / 2.0} * reachM);
                if (!Box::around({}, farthestPx).contains(pixel))
                    return {};
                window.add(pixel);
            }
        }
        return window;
    }

    template <typename Value>
    std::vector<Value> readBand(GDALRasterBand &band, GDALDataType type, const PatchAxis &x,
                                const PatchAxis &y, Job job) const
    {
        GDALRasterIOExtraArg options;
        INIT_RASTERIO_EXTRA_ARG(options);
        options.pProgressData = &job;
        options.pfnProgress = [](double fraction, const char *, void *data) -> int {
            const Job &job = *static_cast<const Job *>(data);
            if (job.onProgress)
                job.onProgress(fraction);
            return !job.isCanceled || !job.isCanceled();
        };
        std::vector<Value> values(std::size_t(x.readCount) * y.readCount);
        const CPLErr result = band.RasterIO(
            GF_Read, x.readFromPx(), y.readFromPx(), x.readCount * x.stride, y.readCount * y.stride,
            values.data(), x.readCount, y.readCount, type, 0, 0, &options);
        job.throwIfCanceled();
        if (result != CE_None)
            throw Error(QCoreApplication::translate("osm", "Cannot read %1 as terrain: %2")
                            .arg(m_path, QString::fromUtf8(CPLGetLastErrorMsg())));
        return values;
    }

    Grid readGrid(const PatchAxis &x, const PatchAxis &y, const Job &job)
    {
        const auto values = readBand<float>(m_band, GDT_Float32, x, y, job.part(0, 0.8));
        const auto mask = readBand<GByte>(*m_band.GetMaskBand(), GDT_Byte, x, y, job.part(0.8, 1));
        const double scaleM = m_band.GetScale() * m_metersPerUnit;
        const double offsetM = m_band.GetOffset() * m_metersPerUnit;
        Grid grid(x.cells, y.cells);
        std::vector<double> impossibleM;
        std::size_t i = 0;
        for (int row = y.readFrom; row < y.readFrom + y.readCount; ++row) {
            for (int column = x.readFrom; column < x.readFrom + x.readCount; ++column, ++i) {
                // Many files use these marks without declaring them.
                m_hasUndeclaredVoids |= mask[i] != 0 && values[i] == -999;
                if (mask[i] == 0 || values[i] == -999 || values[i] == -9999 || values[i] == -32768)
                    continue;
                const double heightM = values[i] * scaleM + offsetM;
                grid.at(column, row) = heightOrVoid(heightM);
                if (heightM > 0 && Grid::isVoid(grid.at(column, row)))
                    impossibleM.push_back(heightM);
            }
        }
        checkUnit(std::move(impossibleM));
        return grid;
    }

    /// A mark for voids is one value. Many different ones are heights in a smaller unit.
    void checkUnit(std::vector<double> impossibleM) const
    {
        constexpr int enoughValues = 8;
        std::ranges::sort(impossibleM);
        impossibleM.erase(std::ranges::unique(impossibleM).begin(), impossibleM.end());
        if (impossibleM.size() < enoughValues)
            return;
        const double typical = impossibleM[impossibleM.size() / 2];
        const double step = std::pow(10, std::floor(std::log10(typical)));
        throw Error(QCoreApplication::translate(
                        "osm", "%1 has heights near %L2, which cannot be meters. State their unit, "
                               "for example with: gdal_edit -units cm FILE")
                        .arg(m_path)
                        .arg(std::round(typical / step) * step, 0, 'f', 0));
    }

    QString m_path;
    std::shared_ptr<GDALDataset> m_raster;
    GDALRasterBand &m_band;
    RasterPlacement m_placement;
    double m_metersPerUnit;
    bool m_hasUndeclaredVoids = false;
};

} // namespace

std::unique_ptr<ElevationSource> openRasterSource(const Raster &raster,
                                                  const Projection &projection)
{
    return std::make_unique<RasterSource>(raster, projection);
}

} // namespace osm
