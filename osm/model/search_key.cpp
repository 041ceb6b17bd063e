#include "osm/model/search_key.h"

#include <map>

namespace osm {
namespace {

/// Letters that Unicode does not split into a base and an accent.
const std::map<char16_t, QStringView> plainLetters{
    {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"},
    {u'ð', u"d"},  {u'þ', u"th"}, {u'ı', u"i"},  {u'\'', u""}, {u'’', u""},
};

} // namespace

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

} // namespace osm
