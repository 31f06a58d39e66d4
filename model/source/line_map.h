// Relates the lines of an original text, which all measurements name, to the rows in which it is shown.
#pragma once

#include "model/source/c_tokens.h"

#include <map>

namespace queuescope {

class LineMap {
public:
    /// Each line is shown as the row of the same number.
    LineMap() = default;
    /// Takes the rows of each line, in order. A blank line has none, and is put with the row before it.
    explicit LineMap(std::vector<LineRange> rowsOfLines);

    /// Returns the rows that show a part of the line. Its figures belong on the first.
    [[nodiscard]] LineRange rowsOf(int line) const;
    /// Returns the lines that have a part on the row. The range is empty for a blank row that was added.
    [[nodiscard]] LineRange linesOn(int row) const;
    /// Returns the first line that starts on the row, or 0 if none does.
    [[nodiscard]] int numberOf(int row) const;

private:
    std::vector<LineRange> m_rows;
    std::map<int, int> m_numbers;
};

} // namespace queuescope
