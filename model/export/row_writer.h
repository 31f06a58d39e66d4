// Inserts rows into a table of the SQLite export.
#pragma once

#include "model/store/database.h"
#include "model/table/value.h"

namespace queuescope {

class RowWriter {
public:
    RowWriter(Database& database, const QString& table);

    /// Inserts one row. A vector of values fills as many columns. A blank, an empty string, an empty optional and a
    /// null id are written as NULL. A duration is written in nanoseconds, and a share in percent.
    void operator()(const auto&... values)
    {
        m_parameter = 0;
        (bind(values), ...);
        m_insert.step();
    }

private:
    void bind(const Value& value);
    void bind(const QString& text);
    void bind(const std::vector<Value>& values);

    template <typename T>
    void bind(const T& value)
    {
        const int parameter = m_parameter++;
        if constexpr (std::is_integral_v<T>) {
            m_insert.bind(parameter, std::int64_t{value});
        } else if constexpr (requires { value.number; }) {
            if (value)
                m_insert.bind(parameter, std::int64_t{value.number});
        } else if (value) {
            m_insert.bind(parameter, std::int64_t{*value});
        }
    }

    Statement m_insert;
    int m_parameter = 0;
};

} // namespace queuescope
