#include "scene/tiles/tile_store.h"

#include <ranges>

namespace scene {
namespace {

constexpr int uploadsPerFrame = 6;
constexpr int shortestFrameMs = 16;

/// A stand-in this many levels up serves sixteen tiles, and is still sharp enough to wait on.
constexpr int standInLevels = 2;

} // namespace

TileStore::TileStore(const QString &urlTemplate, int capacity, bool isOffscreen,
                     const osm::FetchLimits &limits)
    : m_isOffscreen(isOffscreen), m_fetcher(urlTemplate, limits), m_images(capacity)
{
    m_admitTimer.setSingleShot(true);
    m_admitTimer.setInterval(isOffscreen ? 0 : shortestFrameMs);
    connect(&m_admitTimer, &QTimer::timeout, this, &TileStore::admitArrivals);
    connect(m_fetcher.source(), &osm::TileFetcher::arrived, this, &TileStore::receive);
    connect(m_fetcher.source(), &osm::TileFetcher::failed, this, &TileStore::noteFailure);
    connect(m_fetcher.source(), &osm::TileFetcher::stopped, this, [this](const QString &reason) {
        m_isStopped = true;
        emit stopped(reason);
    });
}

void TileStore::demand(const TileSelection &selection, const std::vector<TileId> &upcoming)
{
    m_selection = selection;
    m_upcoming = upcoming;
    plan();
}

std::optional<TileId> TileStore::sourceOf(TileId tile) const
{
    for (; tile.zoom >= 0; tile = tile.parent()) {
        if (m_images.contains(tile))
            return tile;
    }
    return std::nullopt;
}

bool TileStore::hasFailed(TileId tile) const
{
    const auto failure = m_failures.find(tile);
    return !m_images.contains(tile)
           && (m_isStopped || (failure != m_failures.end() && failure->second));
}

bool TileStore::isAwaited(TileId tile) const
{
    // What stands in for a failed tile is waited for in its place.
    for (; m_kept.contains(tile) && !m_images.contains(tile); tile = tile.parent()) {
        if (!hasFailed(tile))
            return true;
    }
    return false;
}

std::optional<TileId> TileStore::standInToFetch(TileId tile) const
{
    TileId standIn = tile;
    if (m_failures.contains(tile)) { // perhaps the server has no such zoom level
        while (m_failures.contains(standIn))
            standIn = standIn.parent();
    } else if (!m_isOffscreen) {
        for (int level = 0; level < standInLevels; ++level)
            standIn = standIn.parent();
    }
    const std::optional<TileId> source = sourceOf(tile);
    const int leastZoom = source ? source->zoom + 1 : m_selection.roots.front().zoom;
    return standIn != tile && standIn.zoom >= leastZoom ? std::optional(standIn) : std::nullopt;
}

void TileStore::plan()
{
    std::vector<TileId> byWorth;
    m_kept.clear();
    const auto keep = [&](std::optional<TileId> tile) {
        if (tile && std::ssize(byWorth) < m_images.capacity() && m_kept.insert(*tile).second)
            byWorth.push_back(*tile);
    };
    std::ranges::for_each(m_selection.tiles, keep);
    for (const TileId tile : m_selection.tiles)
        keep(sourceOf(tile));
    const auto standInsBegin = std::ssize(byWorth);
    if (!m_isOffscreen)
        std::ranges::for_each(m_selection.roots, keep);
    for (const TileId tile : m_selection.tiles) {
        keep(standInToFetch(tile));
        for (TileId failed = tile; m_failures.contains(failed); failed = failed.parent())
            keep(failed);
    }
    const auto standInsEnd = std::ssize(byWorth);
    std::ranges::for_each(m_upcoming, keep);

    for (const TileId tile : std::views::reverse(byWorth))
        m_images.touch(tile);
    std::erase_if(m_failures, [this](const auto &entry) { return !m_kept.contains(entry.first); });

    // Stand-ins are few and fill the whole view, so they are fetched first.
    std::vector<TileId> wanted = std::move(byWorth);
    std::rotate(wanted.begin(), wanted.begin() + standInsBegin, wanted.begin() + standInsEnd);
    std::erase_if(wanted, [this](TileId tile) { return m_images.contains(tile); });
    if (wanted != m_wanted) {
        m_wanted = wanted;
        m_fetcher.want(wanted);
    }
}

void TileStore::receive(TileId tile, const osm::TileImage &image)
{
    m_arrivals.emplace_back(tile, image);
    if (!m_admitTimer.isActive())
        m_admitTimer.start();
}

void TileStore::noteFailure(TileId tile, const QString &, bool isFinal)
{
    m_failures[tile] = isFinal;
    plan();
    if (isFinal)
        emit changed();
}

void TileStore::admitArrivals()
{
    for (int count = 0; !m_arrivals.empty() && (m_isOffscreen || count < uploadsPerFrame);
         m_arrivals.pop_front()) {
        auto &[tile, image] = m_arrivals.front();
        if (!m_kept.contains(tile) || m_images.contains(tile))
            continue;
        m_images.insert(tile, std::move(image));
        m_failures.erase(tile);
        ++m_loadedCount;
        ++count;
    }
    if (!m_arrivals.empty())
        m_admitTimer.start();
    plan();
    emit changed();
}

} // namespace scene
