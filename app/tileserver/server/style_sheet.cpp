#include "app/tileserver/server/style_sheet.h"

#include "osm/base/data_files.h"
#include "osm/base/error.h"
#include "osm/base/palette.h"

#include <QColor>
#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace app {

QStringList styleFontFiles()
{
    const QStringList names{"Inter-Medium.*",
                            "Inter-Italic.*",
                            "Inter-SemiBold.*",
                            "DejaVuSans.ttf",
                            "NotoSansCJK-Regular.*",
                            "NotoSansThai-Regular.*",
                            "NotoSansDevanagari-Regular.*"};
    QStringList files;
    for (const QString &folder : QStandardPaths::standardLocations(QStandardPaths::FontsLocation)) {
        for (QDirIterator it(folder, names, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();)
            files.append(it.next());
    }
    files.sort();
    return files;
}

QString readStyleSheet(const QString &name, const QStringList &faceNames)
{
    QFile file(osm::dataPath("styles/" + name + ".xml"));
    if (!file.open(QIODevice::ReadOnly))
        throw osm::Error(QCoreApplication::translate("app", "Cannot open %1: %2")
                             .arg(file.fileName(), file.errorString()));
    const QString original = QString::fromUtf8(file.readAll());
    QString sheet = original;
    for (const auto &[color, rgb] : osm::palette().asKeyValueRange())
        sheet.replace("${" + color + '}', QColor(rgb).name());
    static const QRegularExpression font("<Font face-name=\"([^\"]*)\"/>");
    for (const QRegularExpressionMatch &match : font.globalMatch(original)) {
        if (!faceNames.contains(match.captured(1)))
            sheet.remove(match.captured());
    }
    return sheet;
}

} // namespace app
