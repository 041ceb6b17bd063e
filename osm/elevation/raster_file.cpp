#include "osm/elevation/raster_file.h"

#include "osm/base/error.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <gdal_priv.h>
#include <gdal_utils.h>
#include <map>

namespace osm {
namespace {

using DatasetPointer = std::shared_ptr<GDALDataset>;

DatasetPointer tryOpenRaster(const QString &name)
{
    GDALDataset *dataset =
        GDALDataset::Open(qUtf8Printable(name), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR);
    return dataset ? DatasetPointer(dataset, GDALClose) : nullptr;
}

bool holdsColors(GDALDataset &raster)
{
    GDALRasterBand *band = raster.GetRasterCount() > 0 ? raster.GetRasterBand(1) : nullptr;
    return band && band->GetRasterDataType() == GDT_Byte
           && (raster.GetRasterCount() >= 3 || band->GetColorTable());
}

/// What lies beside the heights in a download.
bool isAccessory(const QString &path)
{
    static const QStringList suffixes{"ovr", "aux", "msk", "rrd", "xml", "jpg", "jpeg",
                                      "gif", "pdf", "kml", "kmz", "txt", "csv", "json"};
    const QFileInfo file(path);
    return path.endsWith('/') || path.contains("/__MACOSX/") || file.fileName().startsWith('.')
           || suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

[[noreturn]] void throwUnreadable(const QString &path, const QString &cause)
{
    if (path.contains(".hgt", Qt::CaseInsensitive))
        throw Error(QCoreApplication::translate(
                        "osm", "Cannot read %1 as terrain. An SRTM file must be whole and keep its "
                               "name, such as N42E001.hgt, which is all that tells its position.")
                        .arg(path));
    throw Error(
        QCoreApplication::translate("osm", "Cannot read %1 as terrain: %2").arg(path, cause));
}

/// Rasters of one coordinate system, pixel size and encoding, which GDAL can join without a seam.
class Product {
public:
    static QString keyOf(GDALDataset &raster, const QString &name)
    {
        std::array<double, 6> place{};
        if (!raster.GetSpatialRef() || raster.GetGeoTransform(place.data()) != CE_None
            || place[2] != 0 || place[4] != 0 || place[5] > 0)
            return name;
        GDALRasterBand &band = *raster.GetRasterBand(1);
        return QString::asprintf("%g %g %d %d %g %g %s ", place[1], place[5],
                                 raster.GetRasterCount(), int(band.GetRasterDataType()),
                                 band.GetScale(), band.GetOffset(), band.GetUnitType())
               + QString::fromStdString(raster.GetSpatialRef()->exportToWkt());
    }

    void add(const QString &name, const Raster &tile)
    {
        std::array<double, 6> place{};
        tile.dataset->GetGeoTransform(place.data());
        const Extent extent{place[0], place[3], tile.dataset->GetRasterXSize(),
                            tile.dataset->GetRasterYSize()};
        const auto [twin, isNew] = m_names.try_emplace(extent, name);
        // A tile that was unpacked beside its zip file is there twice.
        if (!isNew && QFileInfo(twin->second).baseName() != QFileInfo(name).baseName())
            throw Error(QCoreApplication::translate(
                            "osm", "%1 brings several rasters of one place, %2 and %3. Give only "
                                   "the one with the heights.")
                            .arg(tile.name, QFileInfo(twin->second).fileName(),
                                 QFileInfo(name).fileName()));
        if (!m_first.dataset)
            m_first = tile;
    }

    Raster joined() const
    {
        if (m_names.size() == 1)
            return m_first;
        CPLStringList names;
        for (const auto &[extent, name] : m_names)
            names.AddString(qUtf8Printable(name));
        GDALRasterBand &band = *m_first.dataset->GetRasterBand(1);
        const GDALDataType type = band.GetRasterDataType();
        const char *gap =
            GDALDataTypeIsSigned(type) ? "-32768" : (type == GDT_Byte ? "255" : "65535");
        CPLStringList arguments{"-strict", "-resolution", "highest", "-vrtnodata", gap};
        const std::unique_ptr<GDALBuildVRTOptions, decltype(&GDALBuildVRTOptionsFree)> options(
            GDALBuildVRTOptionsNew(arguments.List(), nullptr), GDALBuildVRTOptionsFree);
        GDALDataset *whole = GDALDataset::FromHandle(
            GDALBuildVRT("", names.size(), nullptr, names.List(), options.get(), nullptr));
        if (!whole)
            throwUnreadable(m_first.name, QString::fromUtf8(CPLGetLastErrorMsg()));
        whole->GetRasterBand(1)->SetUnitType(band.GetUnitType());
        return {m_first.name, {whole, GDALClose}};
    }

private:
    using Extent = std::tuple<double, double, int, int>;

    Raster m_first;
    std::map<Extent, QString> m_names;
};

class RasterFinder {
    Q_DECLARE_TR_FUNCTIONS(osm)

public:
    void addGiven(const QString &path)
    {
        const QFileInfo file(path);
        if (!file.exists())
            throw Error(tr("The terrain file %1 does not exist.").arg(path));
        const qsizetype before = m_tileCount;
        if (file.isDir())
            addFolder(path);
        else if (const DatasetPointer raster = tryOpenRaster(file.absoluteFilePath()))
            addTile(file.absoluteFilePath(), {path, raster});
        else if (const QString cause = QString::fromUtf8(CPLGetLastErrorMsg()); !addZip(path))
            throwUnreadable(path, cause);
        if (m_tileCount == before)
            throwUnreadable(path, tr("It holds no raster of heights."));
    }

    Rasters finish() const
    {
        Rasters rasters{{}, m_files};
        for (const auto &[key, product] : m_products)
            rasters.layers.push_back(product.joined());
        return rasters;
    }

private:
    void addTile(const QString &name, const Raster &tile)
    {
        if (tile.dataset->GetRasterCount() == 0)
            throw Error(tr("%1 has no single layer of heights. Extract one with gdal_translate.")
                            .arg(tile.name));
        if (holdsColors(*tile.dataset))
            throw Error(tr("%1 holds colors, not heights.").arg(tile.name));
        for (const char *file : CPLStringList(tile.dataset->GetFileList()))
            m_files += QString::fromUtf8(file);
        m_products[Product::keyOf(*tile.dataset, name)].add(name, tile);
        ++m_tileCount;
    }

    /// Pictures and other files are passed over, but a raster that is damaged is not.
    void addIfHeights(const QString &name, const QString &label)
    {
        const bool isNamedAsRaster = QDir::match("*.tif *.tiff *.hgt", QFileInfo(name).fileName());
        if (!isNamedAsRaster
            && !GDALIdentifyDriverEx(qUtf8Printable(name), GDAL_OF_RASTER, nullptr, nullptr))
            return;
        const DatasetPointer raster = tryOpenRaster(name);
        if (!raster && isNamedAsRaster)
            throwUnreadable(label, QString::fromUtf8(CPLGetLastErrorMsg()));
        if (raster && !holdsColors(*raster) && (isNamedAsRaster || raster->GetSpatialRef()))
            addTile(name, {label, raster});
    }

    bool addZip(const QString &path)
    {
        const QString archive = "/vsizip/{" + QFileInfo(path).absoluteFilePath() + "}/";
        const CPLStringList entries(VSIReadDirRecursive(qUtf8Printable(archive)));
        for (const char *entry : entries) {
            if (const QString name = archive + QString::fromUtf8(entry); !isAccessory(name))
                addIfHeights(name, path);
        }
        m_files += path;
        return !entries.empty();
    }

    void addFolder(const QString &folder)
    {
        QStringList paths;
        for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
            paths += it.next();
        paths.sort();
        for (const QString &path : std::as_const(paths)) {
            if (!path.endsWith(".zip", Qt::CaseInsensitive)) {
                if (!isAccessory(path))
                    addIfHeights(QFileInfo(path).absoluteFilePath(), path);
            } else if (!addZip(path)) {
                throwUnreadable(path, tr("The zip file is damaged or empty."));
            }
        }
    }

    std::map<QString, Product> m_products;
    QStringList m_files;
    qsizetype m_tileCount = 0;
};

} // namespace

Rasters openRasters(const QStringList &paths)
{
    RasterFinder finder;
    for (const QString &path : paths)
        finder.addGiven(path);
    return finder.finish();
}

} // namespace osm
