#include "tests/osm/read/clip_checks.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/towns.h"

#include <QProcess>

namespace testing {
namespace {

QString describeTags(osm::Tags tags)
{
    std::ranges::sort(tags.pairs);
    std::string text;
    for (const auto &[key, value] : tags.pairs)
        text.append(" ").append(key).append("=").append(value);
    return QString::fromStdString(text);
}

QString describePoint(osm::Vec2 point)
{
    return QString(" %1,%2").arg(qRound(point.x * 100)).arg(qRound(point.y * 100));
}

} // namespace

QString refusalOf(const testing::ClipRequest &request)
{
    return errorOf([&] { testing::readClip(request); });
}

QStringList problemsOf(const testing::CenteredClip &clip)
{
    QStringList problems;
    for (const auto &[problem, bounds] : clip.problems)
        problems << problem.id.toString() + ' ' + problem.kindName();
    problems.sort();
    problems.removeDuplicates();
    return problems;
}

QStringList buildingsOf(const testing::CenteredClip &clip, bool withIds)
{
    QStringList buildings;
    for (const auto &[id, tags, polygons] : clip.areas) {
        if (!tags.isSet("building") && !tags.isSet("building:part"))
            continue;
        QString text = withIds ? id.toString() + ' ' : QString();
        text += QString::number(qRound(osm::area(polygons))) + " m2";
        for (const char *key : {"height", "min_height", "building:levels", "roof:shape"}) {
            if (tags.has(key))
                text += QString(" %1=%2").arg(key, tags.text(key));
        }
        buildings << text;
    }
    buildings.sort();
    return buildings;
}

QStringList contentOf(const testing::CenteredClip &clip)
{
    QStringList content;
    for (const auto &[id, tags, position] : clip.points)
        content << id.toString() + describeTags(tags) + describePoint(position);
    for (const osm::LineFeature &line : clip.lines) {
        content << line.id.toString() + describeTags(line.tags);
        for (const osm::Vec2 point : line.points)
            content.last() += describePoint(point);
    }
    for (const auto &[id, tags, polygons] : clip.areas) {
        content << id.toString() + describeTags(tags) + describePoint(osm::boundsOf(polygons).min)
                       + QString(" %1 m2").arg(osm::area(polygons), 0, 'f', 2);
    }
    return content;
}

osm::Polygons waterOf(const testing::CenteredClip &clip)
{
    osm::Polygons water;
    for (const auto &[id, tags, polygons] : clip.areas) {
        if (tags["natural"] == "water" || tags["waterway"] == "riverbank")
            water.insert(water.end(), polygons.begin(), polygons.end());
    }
    return water;
}

QString convert(const QStringList &command, const QString &output)
{
    const QString path = scratchPath(output);
    QStringList arguments = command.mid(1);
    arguments.replace(arguments.indexOf("output"), path);
    if (QProcess::execute(command.first(), arguments) != 0)
        throw osm::Error(command.join(' ') + " failed");
    return path;
}

} // namespace testing
