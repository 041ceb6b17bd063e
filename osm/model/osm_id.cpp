#include "osm/model/osm_id.h"

#include <QStringList>

namespace osm {
namespace {

const QStringList idTypeNames{"node", "way", "relation", "feature"};

} // namespace

QString OsmId::toString() const
{
    return idTypeNames[int(type)] + '/' + QString::number(number);
}

std::optional<OsmId> OsmId::fromString(const QString &text)
{
    bool isNumber = false;
    const qint64 number = text.section('/', 1).toLongLong(&isNumber);
    const qsizetype type = idTypeNames.indexOf(text.section('/', 0, 0).trimmed());
    return isNumber && type >= 0 ? std::optional(OsmId{Type(type), number}) : std::nullopt;
}

QString OsmId::editUrl() const
{
    if (type == Type::Feature || number <= 0)
        return {};
    return "https://www.openstreetmap.org/edit?" + toString().replace('/', '=');
}

} // namespace osm
