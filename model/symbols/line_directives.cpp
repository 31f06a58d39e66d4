#include "model/symbols/line_directives.h"

#include "model/symbols/source_search.h"

#include <QDir>
#include <QRegularExpression>

namespace queuescope {

LineDirectives::LineDirectives(const QString& text)
{
    static const QRegularExpression directive(R"re(^\s*#\s*(?:line\s)?\s*(\d+)(?:\s+"([^"]*)")?)re");
    int physical = 0;
    for (const QString& line : linesOf(text)) {
        ++physical;
        if (const QRegularExpressionMatch match = directive.match(line); match.hasMatch())
            m_parts.push_back({match.hasCaptured(2) ? QDir::cleanPath(match.captured(2)) : m_parts.back().name,
                               match.captured(1).toInt(), physical + 1});
        else
            ++m_parts.back().lineCount;
    }
}

std::optional<int> LineDirectives::physicalLine(const QString& path, int line) const
{
    // Where numbers repeat, the later part wins: what comes before a "#line 1" is usually a preamble.
    for (auto part = m_parts.rbegin(); part != m_parts.rend(); ++part) {
        const bool isNamed = path == part->name || (!part->name.isEmpty() && path.endsWith('/' + part->name));
        if (isNamed && line >= part->firstLine && line - part->firstLine < part->lineCount)
            return part->firstPhysicalLine + (line - part->firstLine);
    }
    return std::nullopt;
}

} // namespace queuescope
