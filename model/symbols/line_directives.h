// Undoes a text's #line directives, which is how a line of a generated program is found in the text itself.
#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace queuescope {

class LineDirectives {
public:
    explicit LineDirectives(const QString& text);

    /// `path` is what the compiler called the file; empty for the text's own name. Nothing if no part is called so.
    [[nodiscard]] std::optional<int> physicalLine(const QString& path, int line) const;

private:
    struct Part {
        QString name;
        int firstLine;
        int firstPhysicalLine;
        int lineCount = 0;
    };

    std::vector<Part> m_parts{{{}, 1, 1}};
};

} // namespace queuescope
