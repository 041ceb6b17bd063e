#include "osm/store/store.h"

#include "osm/base/parallel.h"
#include "osm/base/unpacked_file.h"
#include "osm/store/index_cache.h"
#include "osm/store/sheet.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>

#include <numeric>
#include <set>

namespace osm {

Store::Store(const ReadRequest &request, const Job &job, qsizetype smallBytes)
    : m_path(request.path)
{
    try {
        read(request, smallBytes, job);
    } catch (const TooLarge &error) {
        throw refusal(
            error.message() + ' '
            + QCoreApplication::translate(
                "osm", "Cut the town out first, for example with “osmium extract” or “ogr2ogr”."));
    } catch (const Error &error) {
        throw refusal(error.message());
    }
    std::vector<Box> boxes;
    std::ranges::transform(m_directory.sheets, std::back_inserter(boxes), &SheetEntry::bounds);
    m_sheetIndex = BoxIndex(boxes);
    job.report(1);
}

Store::Store(const std::vector<LatLon> &line)
{
    constexpr double marginM = 3000;
    Gist &gist = m_directory.gist;
    gist.projection = Projection(line[line.size() / 2]);
    for (const LatLon place : line)
        gist.dataBounds.add(gist.projection.toLocal(place));
    gist.dataBounds = gist.dataBounds.grown(marginM);
    gist.served = {gist.dataBounds.center(), length(gist.dataBounds.size())};
}

void Store::read(const ReadRequest &request, qsizetype smallBytes, const Job &job)
{
    const IndexCache cache(request.path);
    m_stamp = cache.stamp();
    for (const std::optional<LatLon> &around : {std::optional<LatLon>(), request.place}) {
        if (adopt(cache.open(around)) && (!request.place || serves(*request.place)))
            return;
    }

    m_wasCached = false;
    Contents contents = readContents(request, job.part(0, 0.85));
    const std::optional<LatLon> around = contents.isAroundHeart ? std::nullopt : request.place;
    const QByteArray index = writeIndex(std::move(contents), job);
    job.report(0.95);
    if (index.size() > smallBytes) {
        cache.keep(around, index);
        if (adopt(cache.open(around)))
            return;
    }
    auto memory = std::make_unique<QBuffer>();
    memory->setData(index);
    memory->open(QIODevice::ReadOnly);
    adopt(std::move(memory));
}

bool Store::adopt(std::unique_ptr<QIODevice> index)
{
    std::optional<Directory> directory = index ? readDirectory(*index) : std::nullopt;
    if (directory) {
        m_directory = std::move(*directory);
        m_index = std::move(index);
    }
    return directory.has_value();
}

Clip Store::select(const Selection &selection) const
{
    const std::vector<std::uint32_t> sheets = sheetsFor(selection.boxes, selection.themes);
    std::vector<Clip> clips(sheets.size());
    parallelFor(sheets.size(), [&](std::size_t i) {
        const auto make = [&] { return readSheet(bytesOf(sheets[i]), gist().projection); };
        clips[i] = selectFrom(*m_sheets.get(sheets[i], make), selection);
    });
    if (selection.themes.testFlag(Theme::Problems))
        clips.push_back(selectFrom({.problems = m_directory.problems}, selection));
    return merged(std::move(clips));
}

Clip Store::skimBuildings(const Box &box) const
{
    std::vector<Clip> clips;
    for (const std::uint32_t sheet : sheetsFor({box}, Theme::Built))
        clips.push_back({.areas = skimSheet(bytesOf(sheet), gist().projection, box)});
    return merged(std::move(clips));
}

void Store::scan(Themes themes, Vec2 from, const std::function<bool(const Clip &)> &visit) const
{
    std::vector<std::uint32_t> sheets(m_directory.sheets.size());
    std::iota(sheets.begin(), sheets.end(), 0);
    std::ranges::stable_sort(sheets, {}, [&](std::uint32_t sheet) {
        return m_directory.sheets[sheet].bounds.distanceTo(from);
    });
    for (const std::uint32_t sheet : sheets) {
        const SheetEntry &entry = m_directory.sheets[sheet];
        if (themes.testFlag(Theme(entry.theme))
            && !visit(
                Theme(entry.theme) == Theme::Built
                    ? Clip{.areas = skimSheet(bytesOf(sheet), gist().projection, entry.bounds)}
                    : readSheet(bytesOf(sheet), gist().projection)))
            return;
    }
}

QByteArray Store::stampOf(const QString &path)
{
    return IndexCache(path).stamp();
}

void Store::checkNotEmpty(const Box &box) const
{
    const auto touches = [&](const LocatedProblem &problem) {
        return problem.bounds.intersects(box);
    };
    if (!skimBuildings(Box::around(box.center(), 100)).areas.empty()
        || std::ranges::any_of(m_directory.problems, touches))
        return;
    const Clip clip = select({{box}});
    if (!clip.lines.empty() || !clip.areas.empty() || std::ranges::any_of(clip.problems, touches))
        return;
    const LatLon center = gist().projection.toLatLon(box.center());
    throw refusal(QCoreApplication::translate("osm", "There is nothing to show: the file holds no "
                                                     "buildings, roads or areas near %1, %2.")
                      .arg(center.lat, 0, 'f', 5)
                      .arg(center.lon, 0, 'f', 5));
}

std::vector<std::uint32_t> Store::sheetsFor(const std::vector<Box> &boxes, Themes themes) const
{
    std::set<std::uint32_t> sheets;
    for (const Box &box : boxes) {
        for (const std::uint32_t sheet : m_sheetIndex.touching(box)) {
            if (themes.testFlag(Theme(m_directory.sheets[sheet].theme)))
                sheets.insert(sheet);
        }
    }
    return {sheets.begin(), sheets.end()};
}

QByteArray Store::bytesOf(std::uint32_t sheet) const
{
    const SheetEntry &entry = m_directory.sheets[sheet];
    const std::scoped_lock seeking(m_seeking);
    QByteArray bytes = m_index->seek(entry.offset) ? m_index->read(entry.size) : QByteArray();
    if (bytes.size() != entry.size)
        throw refusal(m_index->errorString());
    return bytes;
}

Error Store::refusal(const QString &cause) const
{
    return Error(QCoreApplication::translate("osm", "Cannot open %1: %2")
                     .arg(QDir::toNativeSeparators(m_path), cause));
}

} // namespace osm
