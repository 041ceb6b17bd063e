#include "osm/model/written_address.h"

#include "osm/base/edit_distance.h"
#include "osm/model/search_key.h"
#include <QLocale>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace osm {
namespace {

bool isNumeral(const QString &word)
{
    return !word.isEmpty() && word.front().isDigit();
}

/// Letters and digits are words of their own, and an umlaut may be spelled out.
QStringList addressWords(const QString &text)
{
    static const QRegularExpression seam(R"((?<=\d)(?=\D)|(?<=\D)(?=\d)|#)");
    static const QRegularExpression umlaut("(?<=[aou])e|(?<=a)a");
    return searchKey(text).remove(umlaut).replace(seam, " ").split(' ', Qt::SkipEmptyParts);
}

/// As "rd" is for "road", or if it may be cut anywhere, "trav" for "travessa".
bool abbreviates(const QString &brief, const QString &word, bool mayBeCut)
{
    static const QRegularExpression contraction("^(?:..?|[^aeiou]{3,4})$");
    if (brief == word || isNumeral(brief) || brief.front() != word.front())
        return brief == word;
    qsizetype next = 0;
    const auto comesLater = [&](QChar letter) {
        return (next = word.indexOf(letter, next) + 1) > 0;
    };
    return (mayBeCut && word.startsWith(brief))
           || (contraction.match(brief).hasMatch() && std::ranges::all_of(brief, comesLater));
}

/// With the end cut off. Most of the name must be there.
bool isStartOf(const QString &run, const QString &joined)
{
    constexpr int longestEnding = 5;
    return joined.startsWith(run) && joined.size() - run.size() <= longestEnding
           && !isNumeral(joined.mid(run.size())) && 2 * run.size() > joined.size();
}

/// Word by word, or with the end of the last word cut off.
/// Any other word is cut only with a dot, since Park Road is not Parkside Road.
bool isShortFor(const QStringList &written, const QStringList &words, const QStringList &dotted)
{
    constexpr int longestBrief = 3;
    const QString run = written.join(QString());
    const QString joined = words.join(QString());
    if (isStartOf(run, joined) && joined.size() - run.size() < words.back().size())
        return true;
    if (words.size() < 2 || written.size() != words.size())
        return false;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const bool isLast = i + 1 == words.size();
        if (!abbreviates(written[i], words[i], isLast || dotted.contains(written[i]))
            && (words[i].size() > longestBrief || !abbreviates(words[i], written[i], isLast)))
            return false;
    }
    return std::ranges::any_of(written, [&](const QString &word) { return words.contains(word); });
}

/// Of a list such as "12;14", or a range such as "12-16".
QList<QStringList> numbersWithin(const QString &number)
{
    constexpr int widestRange = 30;
    static const QRegularExpression separator("[;,]");
    static const QRegularExpression range(R"(^\s*(\d{1,5})\s*[-–]\s*(\d{1,5})\s*$)");
    QList<QStringList> numbers;
    for (const QString &part : number.split(separator)) {
        numbers += addressWords(part);
        const QRegularExpressionMatch ends = range.match(part);
        const int first = ends.captured(1).toInt();
        const int last = ends.captured(2).toInt();
        for (int one = first; ends.hasMatch() && one <= last && last - first <= widestRange;
             one += 2 - (last - first) % 2)
            numbers += QStringList(QString::number(one));
    }
    numbers.removeAll(QStringList());
    return numbers;
}

/// In English, and in each country's own languages.
const QSet<QString> &countryKeys()
{
    static const QSet<QString> keys = [] {
        QSet<QString> all{"usa", "england", "scotland", "wales"};
        for (const QLocale &locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            for (const QString &name :
                 {locale.nativeTerritoryName(), QLocale::territoryToString(locale.territory())})
                all += addressWords(name).join(QString());
        }
        return all;
    }();
    return keys;
}

} // namespace

WrittenAddress::WrittenAddress(const QString &text)
{
    constexpr int mostLetters = 200;
    constexpr int mostWords = 32;
    static const QRegularExpression comma("[,;\n]");
    for (const QString &part : text.left(mostLetters).split(comma))
        m_words += addressWords(part) << QString();
    m_words = m_words.mid(0, mostWords);
    static const QRegularExpression dotted(R"(\p{L}+\.)");
    for (const QRegularExpressionMatch &word : dotted.globalMatch(text.left(mostLetters)))
        m_dotted += addressWords(word.captured());
}

bool WrittenAddress::hasNumber() const
{
    return std::ranges::any_of(m_words, isNumeral);
}

std::optional<WrittenAddress::Span> WrittenAddress::find(const QString &name) const
{
    return findJoined(addressWords(name).join(QString()));
}

std::optional<WrittenAddress::Span> WrittenAddress::findJoined(const QString &joined) const
{
    for (qsizetype from = 0; from < m_words.size(); ++from) {
        QString run;
        for (qsizetype to = from; !m_words.value(to).isEmpty() && joined.startsWith(run);) {
            run += m_words[to++];
            if (run == joined)
                return Span{from, to};
        }
    }
    return {};
}

std::optional<WrittenAddress::Span> WrittenAddress::findTown(const QString &name) const
{
    constexpr int shortestWord = 6; // unlike San, Saint, Bad or New
    const std::optional<Span> whole = find(name);
    const QString first = addressWords(name).value(0);
    return whole || first.size() < shortestWord ? whole : findJoined(first);
}

std::optional<WrittenAddress::Span> WrittenAddress::findStreet(const QString &name) const
{
    const QStringList words = addressWords(name);
    const QString joined = words.join(QString());
    if (const std::optional<Span> exact = findJoined(joined); exact || joined.isEmpty())
        return exact;

    std::optional<Span> loose;
    std::optional<Span> misspelled;
    int fewestEdits = 1 + int(joined.size() / 4);
    for (qsizetype from = 0; from < m_words.size(); ++from) {
        for (qsizetype to = from + 1; !m_words.value(to - 1).isEmpty(); ++to) {
            const QStringList written = m_words.mid(from, to - from);
            const QString run = written.join(QString());
            if (isShortFor(written, words, m_dotted)
                && (!loose || to - from > loose->to - loose->from))
                loose = Span{from, to, Span::Fit::Loose};
            if (!misspelled && isStartOf(run, joined))
                misspelled = Span{from, to, Span::Fit::Misspelled};
            if (std::abs(run.size() - joined.size()) >= fewestEdits)
                continue;
            if (const int edits = editDistance(run, joined); edits < fewestEdits) {
                fewestEdits = edits;
                misspelled = Span{from, to, Span::Fit::Misspelled};
            }
        }
    }
    return loose ? loose : misspelled;
}

qsizetype WrittenAddress::numberStartAfter(Span street) const
{
    static const QStringList fillers{"", "n", "no", "nr"};
    qsizetype start = street.to;
    // After "12 Main Street," comes a floor or a postcode.
    while (start < m_words.size() && fillers.contains(m_words[start])
           && !isNumeral(m_words.value(street.from - 1)))
        ++start;
    return start;
}

std::optional<WrittenAddress::Span> WrittenAddress::findBeside(const QStringList &number,
                                                               Span street) const
{
    const qsizetype after = numberStartAfter(street);
    const QString next = m_words.value(after + number.size());
    if (m_words.mid(after, number.size()) == number && (next.size() != 1 || isNumeral(next)))
        return Span{street.to, after + number.size()};
    const bool hasComma = m_words.value(street.from - 1).isEmpty();
    const qsizetype before = street.from - qsizetype(hasComma) - number.size();
    // In "Flat 3, Storgatan 12" and "Flat 3, Storgatan, 12" the house's number is the later one.
    const bool isOfFlat = hasComma && numberBy(street) > 0 && m_words.value(after).size() < 4;
    if (before >= 0 && m_words.mid(before, number.size()) == number && !isOfFlat)
        return Span{before, street.from};
    return {};
}

std::optional<WrittenAddress::Span> WrittenAddress::findNumber(const QString &number,
                                                               Span street) const
{
    const QStringList words = addressWords(number);
    if (const std::optional<Span> whole =
            words.isEmpty() ? std::optional<Span>() : findBeside(words, street))
        return whole;
    for (const QStringList &one : numbersWithin(number)) {
        if (const std::optional<Span> span = findBeside(one, street))
            return Span{span->from, span->to, Span::Fit::Loose};
    }
    return {};
}

int WrittenAddress::numberBy(Span street) const
{
    const QString before = m_words.value(street.from - 1);
    return (isNumeral(before) ? before : m_words.value(numberStartAfter(street))).toInt();
}

void WrittenAddress::strike(std::optional<Span> span)
{
    if (span)
        std::fill(m_words.begin() + span->from, m_words.begin() + span->to, QString());
}

void WrittenAddress::strikeCountry()
{
    for (const QString &country : countryKeys())
        strike(findJoined(country));
}

bool WrittenAddress::hasName() const
{
    return std::ranges::any_of(
        m_words, [](const QString &word) { return word.size() > 2 && !isNumeral(word); });
}

bool WrittenAddress::hasCode() const
{
    constexpr int fewestDigits = 4;
    return std::ranges::count_if(m_words.join(QString()),
                                 [](QChar letter) { return letter.isDigit(); })
           >= fewestDigits;
}

bool WrittenAddress::extends(Span street) const
{
    const auto isWord = [this](qsizetype index) {
        const QString word = m_words.value(index);
        const bool opensPostcode = word.size() <= 2 && isNumeral(m_words.value(index + 1));
        return !word.isEmpty() && !isNumeral(word) && !opensPostcode;
    };
    return isWord(street.from - 1) || isWord(street.to);
}

} // namespace osm
