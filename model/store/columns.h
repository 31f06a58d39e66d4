// Packs events as columns of small differences: zigzag varints, then one zstd frame with a checksum.
//
// Encoder and decoder have the same members, so one function describes an event's layout for both. A column that the
// data does not have reads as zeros, which lets a later version append fields.
#pragma once

#include "model/store/ids.h"

#include <QByteArray>
#include <optional>
#include <span>

namespace queuescope {

template <typename T>
constexpr std::uint64_t toWord(const T& value)
{
    if constexpr (requires { value.number; })
        return value.number;
    else
        return static_cast<std::uint64_t>(value);
}

template <typename T>
constexpr T fromWord(std::uint64_t word)
{
    if constexpr (requires(T value) { value.number; })
        return T{static_cast<std::uint32_t>(word)};
    else
        return static_cast<T>(word);
}

class ColumnEncoder {
public:
    void beginEvent() { m_next = 0; }

    template <typename T, typename Base = int>
    void field(const T& value, const Base& base = 0)
    {
        put(m_next++, toWord(value) - toWord(base));
    }
    template <typename T, typename Base = int>
    void field(const std::optional<T>& value, const Base& base = 0)
    {
        field(value.has_value());
        if (value)
            put(m_next, toWord(*value) - toWord(base));
        ++m_next;
    }
    template <typename T, typename Base = int>
    void field(const std::vector<T>& values, const Base& base = 0)
    {
        field(values.size());
        for (const T& value : values)
            put(m_next, toWord(value) - toWord(base));
        ++m_next;
    }

    [[nodiscard]] QByteArray finish() const;

private:
    void put(std::size_t column, std::uint64_t difference);

    std::vector<std::string> m_columns;
    std::size_t m_next = 0;
};

class ColumnDecoder {
public:
    /// This and every member throw if the data is damaged.
    explicit ColumnDecoder(const QByteArray& packed);

    [[nodiscard]] bool atEnd() const { return m_columns.empty() || m_columns.front().empty(); }
    void beginEvent() { m_next = 0; }

    template <typename T, typename Base = int>
    void field(T& value, const Base& base = 0)
    {
        value = fromWord<T>(toWord(base) + take(m_next++));
    }
    template <typename T, typename Base = int>
    void field(std::optional<T>& value, const Base& base = 0)
    {
        if (take(m_next++) != 0)
            value = fromWord<T>(toWord(base) + take(m_next));
        ++m_next;
    }
    template <typename T, typename Base = int>
    void field(std::vector<T>& values, const Base& base = 0)
    {
        values.resize(std::min<std::uint64_t>(take(m_next++), m_bytes.size()));
        for (T& value : values)
            value = fromWord<T>(toWord(base) + take(m_next));
        ++m_next;
    }

private:
    std::uint64_t take(std::size_t column);

    std::string m_bytes;
    std::vector<std::string_view> m_columns;
    std::size_t m_next = 0;
};

} // namespace queuescope
