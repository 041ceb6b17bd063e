#include "app/tileserver/server/style_sheet.h"

#include "osm/base/data_files.h"
#include "osm/base/error.h"
#include "osm/base/palette.h"

#include <QColor>
#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <set>

namespace app {

namespace {

/// The scripts of living languages that Inter and DejaVu Sans lack, by their Noto Sans files.
const std::map<QChar::Script, const char *> notoFonts{
    {QChar::Script_Han, "CJK"},
    {QChar::Script_Hiragana, "CJK"},
    {QChar::Script_Katakana, "CJK"},
    {QChar::Script_Hangul, "CJK"},
    {QChar::Script_Arabic, "Arabic"},
    {QChar::Script_Bengali, "Bengali"},
    {QChar::Script_CanadianAboriginal, "CanadianAboriginal"},
    {QChar::Script_Cherokee, "Cherokee"},
    {QChar::Script_Devanagari, "Devanagari"},
    {QChar::Script_Ethiopic, "Ethiopic"},
    {QChar::Script_Gujarati, "Gujarati"},
    {QChar::Script_Gurmukhi, "Gurmukhi"},
    {QChar::Script_Kannada, "Kannada"},
    {QChar::Script_Khmer, "Khmer"},
    {QChar::Script_Lao, "Lao"},
    {QChar::Script_Malayalam, "Malayalam"},
    {QChar::Script_Mongolian, "Mongolian"},
    {QChar::Script_Myanmar, "Myanmar"},
    {QChar::Script_Oriya, "Oriya"},
    {QChar::Script_Sinhala, "Sinhala"},
    {QChar::Script_Syriac, "Syriac"},
    {QChar::Script_Tamil, "Tamil"},
    {QChar::Script_Telugu, "Telugu"},
    {QChar::Script_Thaana, "Thaana"},
    {QChar::Script_Thai, "Thai"},
    {QChar::Script_Tibetan, "Tibetan"},
    {QChar::Script_Tifinagh, "Tifinagh"}};

} // namespace

QStringList styleFontFiles(const QString &letters)
{
    // Mapnik opens every font for every tile, so only those that the names need are taken.
    std::set<QChar::Script> scripts;
    for (const char32_t letter : letters.toUcs4())
        scripts.insert(QChar::script(letter));
    QStringList names{"Inter-Medium.*", "Inter-Italic.*", "Inter-SemiBold.*", "DejaVuSans.ttf"};
    for (const auto &[script, font] : notoFonts) {
        if (scripts.contains(script))
            names += QString(script == QChar::Script_Tibetan ? "NotoSerif%1-Regular.*"
                                                             : "NotoSans%1-Regular.*")
                         .arg(font);
    }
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
    QString notoFaces;
    for (const QString &face : faceNames.filter(QRegularExpression("^Noto (?!.*(Mono|CJK [^J]))")))
        notoFaces += "<Font face-name=\"" + face.toHtmlEscaped() + "\"/>";
    sheet.replace("<!--${noto}-->", notoFaces);
    static const QRegularExpression font("<Font face-name=\"([^\"]*)\"/>");
    for (const QRegularExpressionMatch &match : font.globalMatch(original)) {
        if (!faceNames.contains(match.captured(1)))
            sheet.remove(match.captured());
    }
    return sheet;
}

} // namespace app
