#pragma once

#include "osm/base/parallel.h"
#include "scene/stream/packed_cell.h"

#include <QObject>

#include <map>
#include <set>

namespace scene {

using PackedCells = std::vector<std::shared_ptr<const PackedCell>>;

std::vector<std::shared_ptr<const osm::Cell>> modeledAmong(const PackedCells &cells);

/// Has the cells made that are asked for, in order, and drops those that no longer are.
class Stream : public QObject {
    Q_OBJECT

public:
    /// Of the cells that nobody asks for, so much is kept in case the camera turns back.
    static constexpr std::size_t spareBytes = 48 << 20;
    static constexpr std::size_t spareCells = 48;

    /// The cells that it has otherwise are made anew. On the same land and with the same cut-out,
    /// the old ones are shown meanwhile.
    void setSource(const CellSource &source, bool isSameLand = true);
    /// Replaces the last demand. Those `ahead` are made once the others are there.
    void demand(std::vector<CellKey> needed, std::vector<CellKey> ahead = {});

    /// Whether all that are needed are there.
    bool isComplete() const;
    /// Whether one that is needed at this detail is still that of an earlier source.
    bool isRenewing(Detail detail) const;
    /// Of those that are needed, by key.
    PackedCells ready() const;
    /// Those, and the ready ones among the cells ahead.
    PackedCells atHand() const;
    /// Drawn in to the nearest cell that is missing, so that a coarser detail stands in for it.
    Reach readyPartOf(Reach reach, Vec2 eye) const;

    std::size_t heldCount() const { return m_held.size(); }

signals:
    void arrived();
    void faulted(const QString &cause);

private:
    struct Held {
        std::shared_ptr<const PackedCell> cell;
        std::uint64_t lastDemand = 0;
        bool isStale = false;
    };

    bool hasFresh(CellKey key) const;
    std::vector<CellKey> neededWithOwners() const;
    PackedCells heldAmong(const std::set<CellKey> &keys) const;
    void startWork();
    void receive(const CellSource &source, const std::shared_ptr<const PackedCell> &cell);
    void evict();

    CellSource m_source;
    std::vector<CellKey> m_needed;
    std::vector<CellKey> m_ahead;
    std::map<CellKey, Held> m_held;
    std::set<CellKey> m_underWay;
    std::uint64_t m_demands = 0;
    osm::Workers m_workers{osm::Workers::Priority::Background};
};

} // namespace scene
