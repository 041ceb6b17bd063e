#include "tests/support/swept_towns.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/towns.h"

#include <QFileInfo>
#include <QTest>

namespace testing {
namespace {

struct SweptTown {
    QString name;
    QString path;
    QString terrain;
};

QString squareAt(osm::LatLon place)
{
    return outsideFile(QString::asprintf(
        "%c%02d%c%03d.hgt.zip", place.lat < 0 ? 'S' : 'N', std::abs(int(std::floor(place.lat))),
        place.lon < 0 ? 'W' : 'E', std::abs(int(std::floor(place.lon)))));
}

QList<SweptTown> findTowns()
{
    QList<SweptTown> towns{{"embedded", embeddedTownPath()}};
    for (const QString &path : outsideClips()) {
        const QString name = QFileInfo(path).baseName();
        QString square;
        // Any other error is left for the test to meet.
        if (errorOf([&] {
                square = squareAt(testing::readClip({path}).projection.center());
            }).contains("marked as deleted"))
            continue;
        towns += SweptTown{name, path};
        if (!square.isEmpty())
            towns += SweptTown{name + "-hills", path, square};
    }
    return towns;
}

} // namespace

void addSweptTowns()
{
    static const QList<SweptTown> towns = findTowns();
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("terrain");
    for (const SweptTown &town : towns)
        QTest::newRow(qPrintable(town.name)) << town.path << town.terrain;
}

osm::Cell buildOn(const QString &terrain, const CenteredClip &clip, double radiusM)
{
    testing::LoadedElevation loaded;
    if (!terrain.isEmpty())
        loaded =
            testing::loadElevation({{terrain}, {}, [clip](const osm::Box &, bool) { return clip; }},
                                   clip.projection, radiusM);
    return testing::buildCrop(clip, radiusM, loaded.elevation);
}

} // namespace testing
