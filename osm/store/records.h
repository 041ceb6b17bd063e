#pragma once

#include "osm/model/gist.h"
#include "osm/read/outlines.h"

#include <QByteArray>

#include <cstring>

namespace osm {

/// One sheet's place in an index.
struct SheetEntry {
    Box bounds;
    int theme = 0;
    qint64 offset = 0;
    qint64 size = 0;
};

/// Hands the fields of a stored type to a writer or a reader, so that one list serves both.
template <typename Archive, typename Record>
void visitFields(Archive &archive, Record &record)
{
    using Type = std::remove_const_t<Record>;
    if constexpr (std::is_same_v<Type, Tags>)
        archive(record.pairs);
    else if constexpr (std::is_same_v<Type, PointFeature>)
        archive(record.id, record.tags, record.position);
    else if constexpr (std::is_same_v<Type, AreaFeature>)
        archive(record.id, record.tags, record.polygons);
    else if constexpr (std::is_same_v<Type, Polygon>)
        archive(record.outer, record.holes);
    else if constexpr (std::is_same_v<Type, RestrictionFeature>)
        archive(record.id, record.tags, record.fromWays, record.viaNode, record.viaWays,
                record.toWays, record.bounds);
    else if constexpr (std::is_same_v<Type, LocatedProblem>)
        archive(record.problem.id, record.problem.kind, record.problem.detail,
                record.problem.isCutOff, record.bounds);
    else if constexpr (std::is_same_v<Type, Settlement>)
        archive(record.name, record.kind, record.position);
    else if constexpr (std::is_same_v<Type, Gist>)
        archive(record.projection, record.dataBounds, record.mapped, record.heart, record.served,
                record.settlements, record.letters);
    else
        archive(record.first, record.second);
}

/// The index never leaves the machine, so plain values are stored as they lie in memory.
class RecordWriter {
public:
    explicit RecordWriter(QByteArray &bytes) : m_bytes(bytes) {}

    template <typename... Values>
    void operator()(const Values &...values)
    {
        (write(values), ...);
    }

private:
    template <typename Value>
    void write(const Value &value)
    {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            m_bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            using Item = std::ranges::range_value_t<Value>;
            write(std::uint32_t(value.size()));
            if constexpr (std::is_trivially_copyable_v<Item>)
                m_bytes.append(reinterpret_cast<const char *>(value.data()),
                               qsizetype(value.size() * sizeof(Item)));
            else
                std::ranges::for_each(value, [this](const Item &item) { write(item); });
        } else {
            visitFields(*this, value);
        }
    }

    QByteArray &m_bytes;
};

/// For bytes whose checksum was found right.
class RecordReader {
public:
    explicit RecordReader(QByteArrayView bytes) : m_rest(bytes) {}

    template <typename... Values>
    void operator()(Values &...values)
    {
        (read(values), ...);
    }

private:
    void copyTo(void *target, std::size_t size)
    {
        if (size > 0)
            std::memcpy(target, m_rest.data(), size);
        m_rest.slice(qsizetype(size));
    }

    template <typename Value>
    void read(Value &value)
    {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            copyTo(&value, sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            using Item = std::ranges::range_value_t<Value>;
            std::uint32_t size = 0;
            read(size);
            value.resize(size);
            if constexpr (std::is_trivially_copyable_v<Item>)
                copyTo(value.data(), size * sizeof(Item));
            else
                std::ranges::for_each(value, [this](Item &item) { read(item); });
        } else {
            visitFields(*this, value);
        }
    }

    QByteArrayView m_rest;
};

} // namespace osm
