#pragma once

#include <QString>
#include <vector>

namespace app {

struct GraphicsCard {
    /// The least wanted first.
    enum class Kind { Software, Other, Integrated, Discrete };

    QString name;
    Kind kind = Kind::Other;
};

/// The index of the card that `wish` names, by its number from 1 or by part of its name. Without a
/// wish it is the first of the best kind. Throws osm::Error, listing the cards, if none fits.
int chooseCard(const std::vector<GraphicsCard> &cards, const QString &wish);

} // namespace app
