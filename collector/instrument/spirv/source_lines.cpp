#include "collector/instrument/spirv/source_lines.h"

#include "collector/format/library_headers.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

namespace queuescope::instrument {

using namespace spv;

bool SourceLines::follow(const Instruction& instruction)
{
    const Words& operands = instruction.operands;
    if (instruction.op == OpLine)
        setPlace(operands[0], operands[1]);
    if (instruction.op == OpNoLine || instruction.op == OpLabel)
        m_place = {};
    if (instruction.op != OpExtInst || m_module[operands[0]].textAt(0).find("ebug") == std::string::npos)
        return instruction.op == OpLine || instruction.op == OpNoLine || instruction.op == OpLabel;
    // The sets of debug instructions agree on these numbers.
    if (operands[1] == NonSemanticShaderDebugInfo100DebugLine)
        setPlace(m_module[operands.at(2)].op == OpString ? operands[2] : m_module[operands[2]].operands.at(2),
                 m_module[operands.at(3)].operands.at(0));
    else if (operands[1] == NonSemanticShaderDebugInfo100DebugNoLine)
        m_place = {};
    else if (operands[1] == NonSemanticShaderDebugInfo100DebugScope)
        m_inlinedAt = operands.size() > 3 ? operands[3] : 0;
    return true;
}

void SourceLines::setPlace(Id path, std::uint32_t line)
{
    m_path = path;
    m_place = line == 0 ? wire::SourcePlace() : wire::SourcePlace{m_plan.addFile({m_module[path].textAt(0)}), line};
}

wire::SourcePlace SourceLines::placeInProgram()
{
    if (m_place.line != 0 && !wire::isLibraryHeader(m_module[m_path].textAt(0)))
        return m_place;
    // After the set and the number of a debug instruction, a call has its line, its scope and the call around it.
    for (Id next = m_inlinedAt; next != 0;) {
        const Words& call = m_module[next].operands;
        const std::size_t scopePlace = m_module[call.at(3)].op == OpExtInst ? 3 : 4; // Intel's set adds a column.
        const Words& scope = m_module[call.at(scopePlace)].operands;
        const Instruction& source =
            m_module[scope.at(scope.at(1) == NonSemanticShaderDebugInfo100DebugFunction ? 4 : 2)];
        const bool hasLiterals = !m_module[call[0]].textAt(0).starts_with("NonSemantic");
        const std::uint32_t line = hasLiterals ? call[2] : m_module[call[2]].operands.at(0);
        const std::string path = source.operands.size() > 2 ? m_module[source.operands[2]].textAt(0) : std::string();
        if (line != 0 && !path.empty() && !wire::isLibraryHeader(path))
            return {m_plan.addFile({path}), line};
        next = call.size() > scopePlace + 1 ? call[scopePlace + 1] : 0;
    }
    return m_place;
}

} // namespace queuescope::instrument
