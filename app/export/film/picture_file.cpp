#include "app/export/film/picture_file.h"

#include "osm/base/save_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace app {

QStringList pictureSuffixes()
{
    return {"png", "jpg", "jpeg", "webp"};
}

void savePicture(const QImage &picture, const QString &path)
{
    constexpr int lossyQuality = 90;
    const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    QBuffer encoded;
    if (!picture.convertToFormat(QImage::Format_RGB888)
             .save(&encoded, format, format == "png" ? -1 : lossyQuality))
        throw osm::Error(
            QCoreApplication::translate("app", "This installation cannot write %1 pictures.")
                .arg(format));
    osm::saveFile(path, encoded.data());
}

} // namespace app
