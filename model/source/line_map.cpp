#include "model/source/line_map.h"

#include <algorithm>

namespace queuescope {

LineMap::LineMap(std::vector<LineRange> rowsOfLines) : m_rows(std::move(rowsOfLines))
{
    int line = 0;
    int lastRow = 1;
    for (LineRange& rows : m_rows) {
        ++line;
        if (rows == LineRange())
            rows = {lastRow, lastRow};
        else
            m_numbers.try_emplace(rows.first, line);
        lastRow = rows.last;
    }
}

LineRange LineMap::rowsOf(int line) const
{
    if (m_rows.empty() || line < 1)
        return {line, line};
    return m_rows[std::min<std::size_t>(line, m_rows.size()) - 1];
}

LineRange LineMap::linesOn(int row) const
{
    if (m_rows.empty())
        return {row, row};
    const auto first = std::ranges::lower_bound(m_rows, row, {}, &LineRange::last);
    const auto end = std::ranges::upper_bound(m_rows, row, {}, &LineRange::first);
    return {static_cast<int>(first - m_rows.begin()) + 1, static_cast<int>(end - m_rows.begin())};
}

int LineMap::numberOf(int row) const
{
    if (m_rows.empty())
        return row;
    const auto number = m_numbers.find(row);
    return number == m_numbers.end() ? 0 : number->second;
}

} // namespace queuescope
