#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace osm {

/// Values that are made on demand, each by one thread while the others wait. It keeps the most
/// recently used, and finds the rest again for as long as someone else holds them.
template <typename Key, typename Value>
class Memo {
public:
    using Held = std::shared_ptr<const Value>;

    explicit Memo(std::size_t capacity) : m_capacity(capacity) {}

    /// If `make()` throws, nothing is remembered.
    template <typename Make>
    Held get(const Key &key, const Make &make) const
    {
        std::shared_ptr<std::mutex> turn;
        if (Held known = find(key, turn))
            return known;
        const std::scoped_lock making(*turn);
        if (Held known = find(key, turn))
            return known;
        const Held made = std::make_shared<const Value>(make());
        keep(key, made);
        return made;
    }

    /// How many of its values exist, whoever holds them.
    std::size_t liveCount() const
    {
        const std::scoped_lock lock(m_mutex);
        return std::ranges::count_if(
            m_slots, [](const auto &entry) { return !entry.second.value.expired(); });
    }

private:
    struct Slot {
        std::weak_ptr<const Value> value;
        Held kept;
        std::uint64_t lastUse = 0;
        std::shared_ptr<std::mutex> turn = std::make_shared<std::mutex>();
    };

    Held find(const Key &key, std::shared_ptr<std::mutex> &turn) const
    {
        const std::scoped_lock lock(m_mutex);
        Slot &slot = m_slots[key];
        slot.lastUse = ++m_uses;
        Held known = slot.value.lock();
        if (!known)
            turn = slot.turn;
        return known;
    }

    void keep(const Key &key, const Held &made) const
    {
        Held dropped; // freed after the lock
        const std::scoped_lock lock(m_mutex);
        Slot &slot = m_slots[key];
        slot.value = slot.kept = made;
        slot.lastUse = ++m_uses;
        Slot *oldest = &slot;
        std::size_t count = 0;
        for (auto &[otherKey, other] : m_slots) {
            count += other.kept != nullptr;
            if (other.kept && other.lastUse < oldest->lastUse)
                oldest = &other;
        }
        if (count > m_capacity)
            dropped = std::move(oldest->kept);
        std::erase_if(m_slots, [](const auto &entry) {
            return entry.second.value.expired() && entry.second.turn.use_count() == 1;
        });
    }

    std::size_t m_capacity;
    mutable std::mutex m_mutex;
    mutable std::map<Key, Slot> m_slots;
    mutable std::uint64_t m_uses = 0;
};

} // namespace osm
