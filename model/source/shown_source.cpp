#include "model/source/shown_source.h"

#include "collector/format/samples.h"
#include "model/source/left_out_lines.h"
#include "model/source/reformatting.h"

namespace queuescope {
namespace {

bool isPythonFile(const Catalogue& catalogue, SourceFileId file)
{
    return file && std::ranges::any_of(catalogue.frames, [&](const Frame& frame) {
               const ModuleId module = catalogue.locations[frame.location].module;
               return frame.file == file && module && catalogue.modules[module].path == wire::pythonModulePath;
           });
}

} // namespace

ShownSource::ShownSource(const Catalogue& catalogue, ProgramId program, SourceFileId file, QString text)
    : m_text(std::move(text)), m_isPython(isPythonFile(catalogue, file))
{
    if (!m_isPython)
        m_leftOut = leftOutLines(m_text, catalogue, program, file);
}

bool ShownSource::looksGenerated() const
{
    return !m_isPython && queuescope::looksGenerated(m_text);
}

QString ShownSource::compiledText() const
{
    return withoutLines(m_text, m_leftOut);
}

ShownSource::Rows ShownSource::rows(bool isReformatted) const
{
    if (m_isPython)
        return {.text = m_text, .functions = pythonFunctionsIn(m_text)};
    if (!isReformatted)
        return {m_text, {}, m_leftOut, cFunctionsIn(compiledText())};
    const auto [text, map] = reformatted(m_text);
    std::set<int> leftOut;
    for (const int line : m_leftOut) {
        // A branch has the rows between those of its two directives.
        if (m_leftOut.contains(line - 1))
            continue;
        int end = line;
        while (m_leftOut.contains(end))
            ++end;
        for (int row = map.rowsOf(line - 1).last + 1; row < map.rowsOf(end).first; ++row)
            leftOut.insert(row);
    }
    return {text, map, leftOut, cFunctionsIn(withoutLines(text, leftOut))};
}

} // namespace queuescope
