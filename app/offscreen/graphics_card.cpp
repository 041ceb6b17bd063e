#include "app/offscreen/graphics_card.h"

#include "osm/base/error.h"

#include <QCoreApplication>

namespace app {

int chooseCard(const std::vector<GraphicsCard> &cards, const QString &wish)
{
    bool isNumber = false;
    const int number = wish.toInt(&isNumber);
    if (isNumber && number >= 1 && number <= std::ssize(cards))
        return number - 1;
    // A small number is no part of a model's name, as 4070 is.
    const bool isName = !isNumber || wish.size() > 2;
    int best = -1;
    QString list;
    for (int i = 0; i < std::ssize(cards); ++i) {
        list += QString("\n  %1. %2").arg(QString::number(i + 1), cards[i].name);
        if (isName && cards[i].name.contains(wish, Qt::CaseInsensitive)
            && (best < 0 || cards[i].kind > cards[best].kind))
            best = i;
    }
    if (best < 0)
        throw osm::Error(QCoreApplication::translate(
                             "app", "There is no graphics card “%1”. --gpu takes one of these:")
                             .arg(wish)
                         + list);
    return best;
}

} // namespace app
