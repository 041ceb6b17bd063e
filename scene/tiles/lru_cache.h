#pragma once

#include <list>
#include <map>

namespace scene {

/// Holds at most `capacity` values, and destroys the least recently used one to make room.
template <typename Key, typename Value>
class LruCache {
public:
    explicit LruCache(int capacity) : m_capacity(capacity) {}

    int capacity() const { return m_capacity; }
    int size() const { return int(m_entries.size()); }
    int evictions() const { return m_evictions; }
    bool contains(const Key &key) const { return m_places.contains(key); }

    /// The key must be held. Looking does not count as use.
    const Value &at(const Key &key) const { return m_places.at(key)->second; }

    void touch(const Key &key)
    {
        if (const auto place = m_places.find(key); place != m_places.end())
            m_entries.splice(m_entries.begin(), m_entries, place->second);
    }

    void insert(const Key &key, Value value)
    {
        if (const auto place = m_places.find(key); place != m_places.end())
            m_entries.erase(place->second);
        m_entries.emplace_front(key, std::move(value));
        m_places[key] = m_entries.begin();
        if (size() > m_capacity) {
            m_places.erase(m_entries.back().first);
            m_entries.pop_back();
            ++m_evictions;
        }
    }

private:
    using Entries = std::list<std::pair<Key, Value>>;

    int m_capacity;
    int m_evictions = 0;
    Entries m_entries; ///< the most recently used first
    std::map<Key, typename Entries::iterator> m_places;
};

} // namespace scene
