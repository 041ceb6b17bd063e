#include "scene/stream/stream.h"

namespace scene {
namespace {

bool givesSame(const CellSource &a, const CellSource &b, CellKey key)
{
    return a.cutOut == b.cutOut && a.isRich == b.isRich && a.guesses == b.guesses
           && (a.route == b.route || key.detail != Detail::Street)
           && a.atlas->agreesWith(*b.atlas, key.id.square());
}

} // namespace

std::vector<std::shared_ptr<const osm::Cell>> modeledAmong(const PackedCells &cells)
{
    std::vector<std::shared_ptr<const osm::Cell>> modeled;
    for (const auto &packed : cells) {
        if (packed->cell)
            modeled.push_back(packed->cell);
    }
    return modeled;
}

void Stream::setSource(const CellSource &source, bool isSameLand)
{
    const CellSource old = std::exchange(m_source, source);
    if (old == source)
        return;
    if (isSameLand && old.atlas && old.cutOut == source.cutOut && old.isRich == source.isRich) {
        for (auto &[key, held] : m_held)
            held.isStale |= !givesSame(old, source, key);
        return startWork();
    }
    // Freeing a cell's many small parts would hold up the window.
    m_workers.start([dropped = std::exchange(m_held, {})] {});
    m_needed.clear();
    m_ahead.clear();
}

void Stream::demand(std::vector<CellKey> needed, std::vector<CellKey> ahead)
{
    if (needed == m_needed && ahead == m_ahead)
        return;
    m_needed = std::move(needed);
    m_ahead = std::move(ahead);
    evict();
    startWork();
}

std::vector<CellKey> Stream::neededWithOwners() const
{
    std::vector<CellKey> keys = m_needed;
    for (const CellKey key : m_needed) {
        if (const auto held = m_held.find(key); held != m_held.end()) {
            for (const osm::CellId owner : held->second.cell->owners)
                keys.push_back({key.detail, owner});
        }
    }
    return keys;
}

bool Stream::isComplete() const
{
    return std::ranges::all_of(neededWithOwners(), [this](CellKey key) { return hasFresh(key); });
}

bool Stream::hasFresh(CellKey key) const
{
    const auto held = m_held.find(key);
    return held != m_held.end() && !held->second.isStale;
}

bool Stream::isRenewing(Detail detail) const
{
    return std::ranges::any_of(neededWithOwners(), [&](CellKey key) {
        return key.detail == detail && m_held.contains(key) && !hasFresh(key);
    });
}

PackedCells Stream::heldAmong(const std::set<CellKey> &keys) const
{
    PackedCells cells;
    for (const auto &[key, held] : m_held) {
        if (keys.contains(key))
            cells.push_back(held.cell);
    }
    return cells;
}

PackedCells Stream::ready() const
{
    const std::vector<CellKey> needed = neededWithOwners();
    return heldAmong({needed.begin(), needed.end()});
}

PackedCells Stream::atHand() const
{
    const std::vector<CellKey> needed = neededWithOwners();
    std::set<CellKey> keys(needed.begin(), needed.end());
    keys.insert(m_ahead.begin(), m_ahead.end());
    return heldAmong(keys);
}

Reach Stream::readyPartOf(Reach reach, Vec2 eye) const
{
    for (const CellKey key : m_needed) {
        if (key.detail == Detail::Roofscape && !m_held.contains(key))
            reach[key.detail] = std::min(reach[key.detail], key.id.square().distanceTo(eye));
    }
    return reach;
}

void Stream::startWork()
{
    // Looking ahead leaves a core for drawing.
    const int mostAtOnce = isComplete() ? std::max(1, osm::coreCount() / 2) : osm::coreCount();
    std::vector<CellKey> keys = neededWithOwners();
    keys.insert(keys.end(), m_ahead.begin(), m_ahead.end());
    for (const CellKey key : keys) {
        if (std::ssize(m_underWay) >= mostAtOnce)
            return;
        if (hasFresh(key) || !m_underWay.insert(key).second)
            continue;
        m_workers.start([this, key, source = m_source] {
            const auto cell = std::make_shared<const PackedCell>(packCell(source, key));
            QMetaObject::invokeMethod(
                this, [this, source, cell] { receive(source, cell); }, Qt::QueuedConnection);
        });
    }
}

void Stream::receive(const CellSource &source, const std::shared_ptr<const PackedCell> &cell)
{
    m_underWay.erase(cell->key);
    if (givesSame(source, m_source, cell->key)) {
        m_held[cell->key] = {cell, m_demands};
        if (!cell->faults.isEmpty())
            emit faulted(cell->faults.first());
    }
    startWork();
    emit arrived();
}

void Stream::evict()
{
    ++m_demands;
    for (const auto &cell : atHand())
        m_held[cell->key].lastDemand = m_demands;
    std::vector<Held> spare;
    for (const auto &[key, held] : m_held) {
        if (held.lastDemand < m_demands)
            spare.push_back(held);
    }
    std::ranges::stable_sort(spare, std::greater(), &Held::lastDemand);
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < spare.size(); ++i) {
        bytes += spare[i].cell->byteCount();
        if (bytes > spareBytes || i >= spareCells) {
            m_held.erase(spare[i].cell->key);
            m_workers.start([dropped = std::move(spare[i].cell)] {});
        }
    }
}

} // namespace scene
