#include "osm/base/palette.h"

#include "osm/base/data_files.h"
#include "osm/base/error.h"

#include <QColor>
#include <QCoreApplication>
#include <QJsonObject>

namespace osm {

const QMap<QString, QRgb> &palette()
{
    static const QMap<QString, QRgb> colors = [] {
        QMap<QString, QRgb> read;
        const QJsonObject entries = readJsonFile(dataPath("palette.json")).object();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            if (const QColor color(entry->toString()); color.isValid())
                read.insert(entry.key(), color.rgb());
        }
        return read;
    }();
    return colors;
}

QRgb paletteColor(const QString &name)
{
    const auto found = palette().find(name);
    if (found == palette().end())
        throw Error(QCoreApplication::translate("osm", "%1 has no color for “%2”.")
                        .arg(dataPath("palette.json"), name));
    return *found;
}

} // namespace osm
