#include "collector/instrument/source/function_edits.h"

#include <algorithm>

namespace queuescope::instrument {

using wire::CompilationUnit;

bool isDefinition(const Node& function)
{
    return !function.children.empty() && function.children.back().is(CXCursor_CompoundStmt);
}

bool isKernel(const Node& function, const Syntax& syntax)
{
    return std::any_of(function.children.begin(), function.children.end(), [&](const Node& child) {
        const std::string_view word = child.is(CXCursor_UnexposedAttr) ? syntax.wordAt(child.begin) : "";
        return word == "kernel" || word == "__kernel" || word == "kernel_exec" || word == "__kernel_exec";
    });
}

void addParameters(const Node& function, Syntax& syntax, const std::string& parameters, ParameterPlace place)
{
    const std::size_t open = syntax.text().find('(', offsetOf(clang().getCursorLocation(function.cursor))) + 1;
    const std::size_t close = syntax.find(')', open);
    if (std::none_of(function.children.begin(), function.children.end(),
                     [](const Node& child) { return child.is(CXCursor_ParmDecl); }))
        syntax.insert(open, parameters, close - open);
    else if (place == ParameterPlace::Last)
        syntax.insert(close, ", " + parameters);
    else
        syntax.insert(open, parameters + ", ");
    // An instrumented function writes to memory, which these two attributes deny.
    for (const Node& child : function.children) {
        const bool isWritten = child.begin != std::string::npos && child.begin >= function.begin;
        if (isWritten && (child.is(CXCursor_ConstAttr) || child.is(CXCursor_PureAttr)))
            syntax.insert(child.begin, "", syntax.wordAt(child.begin).size());
    }
}

std::string unusedPrefix(const std::vector<CompilationUnit>& units)
{
    std::string prefix = "qs_";
    const auto usesIt = [&](const CompilationUnit& unit) {
        return unit.text.find(prefix) != std::string::npos || unit.options.find(prefix) != std::string::npos;
    };
    while (std::any_of(units.begin(), units.end(), usesIt))
        prefix += "x_";
    return prefix;
}

} // namespace queuescope::instrument
