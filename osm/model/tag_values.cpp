#include "osm/model/tag_values.h"

#include "osm/geometry/vec.h"

#include <QColor>
#include <QHash>
#include <QRegularExpression>

namespace osm {
namespace {

constexpr double metersPerFoot = 0.3048;

std::optional<double> singleNumber(const QString &text)
{
    // Three digits after a comma could be thousands or decimals, so they are not guessed at.
    static const QRegularExpression pattern(R"(^-?(\d{1,9}(\.\d*|,\d{1,2})?|\.\d+)$)");
    if (!pattern.match(text).hasMatch())
        return std::nullopt;
    return QString(text).replace(',', '.').toDouble();
}

std::optional<double> singleLengthM(const QString &text)
{
    static const QRegularExpression withUnit(R"(^(-?[\d.,]+) ?([a-z]*)$)");
    static const QRegularExpression feetAndInches(
        R"(^([\d.]+) ?['′’] ?(?:([\d.]+) ?(?:["″”]|''))?$)");
    static const QHash<QString, double> metersPerUnit{
        {"", 1},       {"m", 1},     {"meter", 1}, {"meters", 1},         {"metre", 1},
        {"metres", 1}, {"cm", 0.01}, {"km", 1000}, {"ft", metersPerFoot}, {"feet", metersPerFoot}};

    if (const auto match = withUnit.match(text.toLower()); match.hasMatch()) {
        const auto number = singleNumber(match.captured(1));
        if (number && metersPerUnit.contains(match.captured(2)))
            return *number * metersPerUnit[match.captured(2)];
    } else if (const auto imperial = feetAndInches.match(text); imperial.hasMatch()) {
        const auto feet = singleNumber(imperial.captured(1));
        const auto inches = imperial.hasCaptured(2) ? singleNumber(imperial.captured(2)) : 0.0;
        if (feet && inches)
            return (*feet + *inches / 12) * metersPerFoot;
    }
    return std::nullopt;
}

/// Mappers type the digits of their own script.
QString withLatinDigits(QString text)
{
    for (QChar &letter : text) {
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
        else if (letter == u'٫' || letter == u'．')
            letter = '.';
        else if (letter == u'ｍ')
            letter = 'm';
    }
    return text;
}

/// In South Asia and the Gulf, "B+G+4" is a basement, the ground floor and four more.
std::optional<double> singleLevels(const QString &text)
{
    static const QRegularExpression groundPlus(R"(^(?:\d?B ?\+ ?)?G(?: ?\+ ?(\d{1,3}))?$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const auto match = groundPlus.match(text);
    return match.hasMatch() ? match.captured(1).toInt() + 1 : singleNumber(text);
}

std::optional<double> largestOf(std::string_view list,
                                std::optional<double> (*parse)(const QString &))
{
    std::optional<double> largest;
    for (const QString &item : QString::fromUtf8(list).split(';', Qt::SkipEmptyParts)) {
        const std::optional<double> value = parse(withLatinDigits(item.simplified()));
        if (!value)
            return std::nullopt;
        largest = std::max(largest, value);
    }
    return largest;
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    return largestOf(text, singleNumber);
}

std::optional<double> parseLevels(std::string_view text)
{
    return largestOf(text, singleLevels);
}

std::optional<double> parseLengthM(std::string_view text)
{
    return largestOf(text, singleLengthM);
}

std::optional<double> parseDirectionDeg(std::string_view text)
{
    static const QStringList points{"N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
                                    "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"};
    static const QStringList words{"NORTH", "EAST", "SOUTH", "WEST"};
    const QString word = QString::fromUtf8(text).remove(u'°').trimmed().toUpper();
    if (points.contains(word))
        return points.indexOf(word) * 22.5;
    if (words.contains(word))
        return words.indexOf(word) * 90.0;
    const std::optional<double> number = singleNumber(withLatinDigits(word));
    return number ? std::optional(wrapDeg(*number)) : std::nullopt;
}

std::optional<QRgb> parseColor(std::string_view text)
{
    static const QRegularExpression separators(R"([\s_-])");
    static const QRegularExpression bareHex("^[0-9a-fA-F]{6}$");
    const QString name = QString::fromUtf8(text).section(';', 0, 0).remove(separators);
    // Qt reads longer codes in another order than CSS does.
    if (name.startsWith('#') && name.size() != 4 && name.size() != 7)
        return std::nullopt;
    const QColor color = QColor::fromString(bareHex.match(name).hasMatch() ? '#' + name : name);
    return color.isValid() && color.alpha() == 255 ? std::optional(color.rgb()) : std::nullopt;
}

} // namespace osm
