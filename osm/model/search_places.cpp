#include "osm/model/search_places.h"

#include <QStringList>
#include <optional>

namespace osm {
namespace {

/// Letters that Unicode does not split into a base and an accent.
const std::map<char16_t, QStringView> plainLetters{
    {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"},
    {u'ð', u"d"},  {u'þ', u"th"}, {u'ı', u"i"},  {u'\'', u""}, {u'’', u""},
};

/// Lower case without accents, and with one space before each word.
QString searchKey(const QString &text)
{
    QString key;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (const auto plain = plainLetters.find(letter.unicode()); plain != plainLetters.end())
            key += plain->second;
        else if (letter.isPunct() || letter.isSpace())
            key += ' ';
        else if (!letter.isMark())
            key += letter;
    }
    return ' ' + key.simplified() + ' ';
}

/// Lower is better: whole words, then their beginnings, then their insides.
std::optional<int> mismatch(const QString &key, const QStringList &words)
{
    int sum = 0;
    for (const QString &word : words) {
        if (!key.contains(word))
            return {};
        if (!key.contains(' ' + word + ' '))
            sum += key.contains(' ' + word) ? 1 : 3;
    }
    return sum;
}

} // namespace

std::vector<Place> searchPlaces(const std::vector<Place> &places, const QString &query, int limit)
{
    const QString queryKey = searchKey(query);
    const QStringList words = queryKey.split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};

    using Rank = std::tuple<bool, int, bool, Place::Kind, qsizetype, QString>;
    std::vector<std::pair<Rank, const Place *>> matches;
    for (const Place &place : places) {
        const QString key = searchKey(place.name);
        if (const std::optional<int> score = mismatch(key, words)) {
            const bool isAddress = place.kind == Place::Kind::Address;
            matches.push_back(
                {{key != queryKey, *score, isAddress, place.kind, key.size(), key}, &place});
        }
    }
    std::ranges::sort(matches);

    std::vector<Place> found;
    for (const auto &[rank, place] : matches) {
        if (std::ssize(found) < limit)
            found.push_back(*place);
    }
    return found;
}

} // namespace osm
