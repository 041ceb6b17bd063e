#include "osm/store/index.h"

#include "osm/store/selection.h"
#include "osm/store/sheet.h"

#include <map>
#include <zlib.h>

namespace osm {

namespace {

struct Trailer {
    qint64 directoryOffset = 0;
    quint64 checksum = 0;
};

struct Item {
    enum class Kind { Line, Area, Point, ReadyArea, Restriction };

    Box bounds;
    Kind kind;
    std::size_t index;
};

constexpr std::size_t itemsPerSheet = 1500;

std::map<Theme, std::vector<Item>> itemsByTheme(const Contents &contents)
{
    using enum Item::Kind;
    std::map<Theme, std::vector<Item>> items;
    for (std::size_t i = 0; const reading::Outline &line : contents.outlines.lines)
        items[themeOfLine(line.tags)].push_back({line.bounds, Line, i++});
    for (std::size_t i = 0; const reading::Outline &area : contents.outlines.areas)
        items[themeOfArea(area.tags)].push_back({area.bounds, Area, i++});
    for (std::size_t i = 0; const PointFeature &point : contents.ready.points)
        items[Theme::Points].push_back({{point.position, point.position}, Point, i++});
    for (std::size_t i = 0; const AreaFeature &area : contents.ready.areas)
        items[Theme::Land].push_back({boundsOf(area.polygons), ReadyArea, i++});
    for (std::size_t i = 0; const RestrictionFeature &restriction : contents.ready.restrictions)
        items[Theme::Lanes].push_back({restriction.bounds, Restriction, i++});
    return items;
}

/// Halves the items again and again. Those that are large for their half go by themselves, or
/// every sheet would reach everywhere.
void divide(std::span<Item> items, std::vector<std::span<Item>> &sheets)
{
    if (items.size() <= itemsPerSheet) {
        if (!items.empty())
            sheets.push_back(items);
        return;
    }
    Box middles;
    for (const Item &item : items)
        middles.add(item.bounds.center());
    const auto isSmall = [&](const Item &item) {
        return length(item.bounds.size()) <= length(middles.size()) / 2 + 500;
    };
    std::size_t half = items.size() - std::ranges::partition(items, isSmall).size();
    if (half == 0 || half == items.size()) {
        const auto axis = middles.size().x > middles.size().y ? &Vec2::x : &Vec2::y;
        half = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + std::ptrdiff_t(half), {},
                                 [axis](const Item &item) { return item.bounds.center().*axis; });
    }
    divide(items.first(half), sheets);
    divide(items.subspan(half), sheets);
}

SheetContents takeSheet(std::span<Item> items, Contents &contents)
{
    std::ranges::sort(items, {}, &Item::index);
    SheetContents sheet;
    for (const auto &[bounds, kind, index] : items) {
        switch (kind) {
        case Item::Kind::Line:
            sheet.lines.push_back(&contents.outlines.lines[index]);
            break;
        case Item::Kind::Area:
            sheet.areas.push_back(&contents.outlines.areas[index]);
            break;
        case Item::Kind::Point:
            sheet.ready.points.push_back(std::move(contents.ready.points[index]));
            break;
        case Item::Kind::ReadyArea:
            sheet.ready.areas.push_back(std::move(contents.ready.areas[index]));
            break;
        case Item::Kind::Restriction:
            sheet.ready.restrictions.push_back(std::move(contents.ready.restrictions[index]));
        }
    }
    return sheet;
}

uLong checksumWith(uLong checksum, const QByteArray &bytes)
{
    return crc32_z(checksum, reinterpret_cast<const Bytef *>(bytes.constData()), bytes.size());
}

} // namespace

QByteArray writeIndex(Contents contents, const Job &job)
{
    QByteArray bytes;
    std::vector<SheetEntry> entries;
    for (auto &[theme, items] : itemsByTheme(contents)) {
        std::vector<std::span<Item>> sheets;
        divide(items, sheets);
        for (const std::span<Item> sheet : sheets) {
            job.throwIfCanceled();
            SheetEntry &entry = entries.emplace_back(Box(), int(theme), bytes.size());
            for (const Item &item : sheet)
                entry.bounds.join(item.bounds);
            appendSheet(takeSheet(sheet, contents), bytes);
            entry.size = bytes.size() - entry.offset;
        }
    }
    RecordWriter write(bytes);
    const qint64 directoryOffset = bytes.size();
    write(contents.gist, contents.ready.problems, entries, directoryOffset);
    write(quint64(checksumWith(0, bytes)));
    return bytes;
}

std::optional<Directory> readDirectory(QIODevice &index)
{
    constexpr qint64 gulpBytes = 1 << 20;
    Trailer trailer;
    const qint64 checkedBytes = index.size() - qint64(sizeof trailer.checksum);
    if (index.size() < qint64(sizeof trailer) || !index.seek(index.size() - qint64(sizeof trailer))
        || index.read(reinterpret_cast<char *>(&trailer), sizeof trailer) != sizeof trailer
        || !index.reset())
        return std::nullopt;
    uLong checksum = 0;
    for (qint64 done = 0; done < checkedBytes; done += gulpBytes)
        checksum = checksumWith(checksum, index.read(std::min(gulpBytes, checkedBytes - done)));
    if (checksum != trailer.checksum || !index.seek(trailer.directoryOffset))
        return std::nullopt;

    Directory directory;
    const QByteArray bytes = index.readAll();
    RecordReader read(bytes);
    read(directory.gist, directory.problems, directory.sheets);
    return directory;
}

} // namespace osm
