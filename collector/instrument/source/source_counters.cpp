#include "collector/instrument/source/source_counters.h"

#include "collector/instrument/source/function_walk.h"
#include "collector/instrument/source/macros.h"

#include <algorithm>
#include <list>

namespace queuescope::instrument {

using namespace wire;

namespace {

/// Two 32-bit atomics make an exact 64-bit sum on any device.
constexpr const char* helpers = R"(
static inline void qs_add(volatile __global uint* sum, ulong count)
{
    if (count != 0) {
        const uint low = (uint)count;
        const uint high = (uint)(count >> 32) + (atomic_add(sum, low) + low < low ? 1 : 0);
        if (high != 0)
            atomic_add(sum + 1, high);
    }
}
static inline size_t qs_for_group(__private ulong* counter, size_t amount)
{
    *counter += get_local_id(0) + get_local_id(1) + get_local_id(2) == 0 ? amount : 0;
    return amount;
}
)";

bool isDefinition(const Node& function)
{
    return !function.children.empty() && function.children.back().is(CXCursor_CompoundStmt);
}

bool isKernel(const Node& function, const Syntax& syntax)
{
    return std::any_of(function.children.begin(), function.children.end(), [&](const Node& child) {
        const std::string text = child.is(CXCursor_UnexposedAttr) && child.begin != std::string::npos
                                     ? syntax.text().substr(child.begin, child.end - child.begin)
                                     : "";
        return text == "kernel" || text == "__kernel";
    });
}

void addParameter(const Node& function, Syntax& syntax, bool isKernel)
{
    const std::size_t open = syntax.find('(', offsetOf(clang().getCursorLocation(function.cursor))) + 1;
    const std::size_t close = syntax.find(')', open);
    const std::string parameter = isKernel ? "__global uint* qs_out" : "__private qs_counts* qs";
    if (std::none_of(function.children.begin(), function.children.end(),
                     [](const Node& child) { return child.is(CXCursor_ParmDecl); }))
        syntax.insert(open, parameter, close - open);
    else if (isKernel)
        syntax.insert(close, ", " + parameter);
    else
        syntax.insert(open, parameter + ", ");
}

std::string epilogueFor(const std::vector<std::uint32_t>& counters, const CounterLayout& layout, bool isCpu)
{
    const std::string slot =
        isCpu ? "get_group_id(0) + 31 * get_group_id(1) + 61 * get_group_id(2)"
              : "get_global_id(0) + get_global_size(0) * (get_global_id(1) + get_global_size(1) * get_global_id(2))";
    std::string text = " qs_end: qs_out += ((" + slot + ") & " + std::to_string(layout.slots - 1) + ") * " +
                       std::to_string(2 * layout.slotStride) + ';';
    for (const std::uint32_t counter : counters)
        text += " qs_add(qs_out + " + std::to_string(2 * counter * layout.counterStride) + ", qs->c[" +
                std::to_string(counter) + "]);";
    return text;
}

} // namespace

void addSourceCounters(Rewrite& rewrite)
{
    PlanBuilder plan;
    std::list<Syntax> units;
    OwnFunctions own;
    for (CompilationUnit& unit : rewrite.units) {
        expandMacros(unit);
        const Syntax& syntax = units.emplace_back(unit, plan);
        for (const Node& function : syntax.functions()) {
            if (isDefinition(function))
                own[function.name()] = isKernel(function, syntax);
        }
    }
    std::vector<std::pair<Syntax*, const Node*>> kernels;
    for (Syntax& syntax : units) {
        for (const Node& function : syntax.functions()) {
            const auto found = own.find(function.name());
            if (found == own.end())
                continue;
            addParameter(function, syntax, found->second);
            if (isDefinition(function) && found->second) {
                kernels.emplace_back(&syntax, &function);
                syntax.insert(function.children.back().begin + 1,
                              " qs_counts qs_own = {qs_out, {0}}; __private qs_counts* const qs = &qs_own;");
            }
            if (isDefinition(function))
                countFunction(function, syntax, own, plan);
        }
    }
    const CounterLayout layout = CounterLayout::of(plan.counterCount(), rewrite.isCpu);
    for (const auto& [syntax, kernel] : kernels)
        syntax->insert(kernel->children.back().end - 1,
                       epilogueFor(plan.addKernel(kernel->name(), kernel->name()), layout, rewrite.isCpu));
    const std::string prelude = "typedef struct { __global uint* out; ulong c[" +
                                std::to_string(std::max(1U, plan.counterCount())) + "]; } qs_counts;" + helpers;
    auto syntax = units.begin();
    for (CompilationUnit& unit : rewrite.units)
        unit.text = prelude + syntax++->editedText();
    rewrite.plan = plan.take();
}

} // namespace queuescope::instrument
