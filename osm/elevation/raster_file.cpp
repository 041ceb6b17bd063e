#include "osm/elevation/raster_file.h"

#include "osm/base/error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <gdal_priv.h>
#include <gdal_utils.h>
#include <mutex>

namespace osm {
namespace {

GDALDataset *tryOpenRaster(const QString &name)
{
    return GDALDataset::Open(qUtf8Printable(name), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR);
}

QStringList rastersInZip(const QString &path)
{
    const QString archive = "/vsizip/{" + path + "}/";
    QStringList rasters;
    for (const char *entry : CPLStringList(VSIReadDirRecursive(qUtf8Printable(archive)))) {
        const QString name = archive + QString::fromUtf8(entry);
        const bool isSidecar = name.endsWith(".ovr") || name.contains("/__MACOSX/");
        if (!isSidecar && !name.endsWith('/')
            && GDALIdentifyDriverEx(qUtf8Printable(name), GDAL_OF_RASTER, nullptr, nullptr))
            rasters.append(name);
    }
    rasters.sort();
    return rasters;
}

GDALDataset *tryOpenZip(const QString &path)
{
    const QStringList rasters = rastersInZip(path);
    if (rasters.size() <= 1)
        return rasters.isEmpty() ? nullptr : tryOpenRaster(rasters.first());
    CPLStringList squares;
    for (const QString &name : rasters) {
        if (!name.endsWith(".hgt", Qt::CaseInsensitive))
            throw Error(QCoreApplication::translate(
                            "osm", "%1 holds several rasters. Unpack the one with the heights.")
                            .arg(path));
        squares.AddString(qUtf8Printable(name));
    }
    return GDALDataset::FromHandle(
        GDALBuildVRT("", squares.size(), nullptr, squares.List(), nullptr, nullptr));
}

} // namespace

std::shared_ptr<GDALDataset> openRasterFile(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(
            QCoreApplication::translate("osm", "The terrain file %1 does not exist.").arg(path));
    static std::once_flag drivers;
    std::call_once(drivers, GDALAllRegister);

    const CPLErrorStateBackuper quiet(CPLQuietErrorHandler);
    GDALDataset *dataset = tryOpenRaster(file.absoluteFilePath());
    const QString cause = QString::fromUtf8(CPLGetLastErrorMsg());
    if (!dataset)
        dataset = tryOpenZip(file.absoluteFilePath());
    if (dataset)
        return {dataset, GDALClose};
    if (path.contains(".hgt", Qt::CaseInsensitive))
        throw Error(QCoreApplication::translate(
                        "osm", "Cannot read %1 as terrain. An SRTM file must be whole and keep its "
                               "name, such as N42E001.hgt, which is all that tells its position.")
                        .arg(path));
    throw Error(
        QCoreApplication::translate("osm", "Cannot read %1 as terrain: %2").arg(path, cause));
}

} // namespace osm
