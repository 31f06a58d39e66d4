#include "collector/instrument/source/tracing/source_tracing.h"

#include "collector/instrument/plan/built_ins.h"
#include "collector/instrument/source/function_edits.h"
#include "collector/instrument/source/preprocessor.h"
#include "collector/instrument/source/tracing/trace_walk.h"

#include <list>
#include <regex>

namespace queuescope::instrument {

using namespace wire;

namespace {

/// It follows the layout in kernel_trace.h. A work item that is not traced has no log. Only macros ask for a work
/// item's place, as PoCL cannot link a function that does so and is not inlined.
constexpr const char* traceFunctions = R"(
typedef __global unsigned long* @words;
@out_of_line @words @find_log(@words @trace, unsigned long @group, unsigned long @items, unsigned long @item)
{
    if (@group < @trace[0] || (@group - @trace[0]) % @trace[1] != 0 || (@group - @trace[0]) / @trace[1] >= @trace[2])
        return 0;
    @words @log = @trace + 4 + ((@group - @trace[0]) / @trace[1] * @items + @item) * (@trace[3] + 2);
    @log[1] = @trace[3];
    return @log;
}
@out_of_line @words @record(@words @log, unsigned long @event)
{
    if (@log == 0 || @log[0] > @most_events)
        return 0;
    if (@log[0]++ < @log[1])
        @log[@log[0] + 1] = @event;
    return @log;
}
#define @log_of(@trace) @find_log(@trace, \
    get_group_id(0) + get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2)), \
    get_local_size(0) * get_local_size(1) * get_local_size(2), \
    get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2)))
#define @step(@event) (void)(@if_logging (@log = @record(@log, @event)))
#define @access(@site, @address) @step(@site | (unsigned long)(size_t)(@address) << 20)
#define @either(@global, @local, @pointer, @bytes) \
    (to_global(@pointer) ? @access(@global, (size_t)to_global(@pointer) + @bytes) \
     : to_local(@pointer) ? @access(@local, (size_t)to_local(@pointer) + @bytes) : (void)0)
)";
static_assert(traceHeaderWords == 4 && logHeaderWords == 2 && siteBits == 20);

bool hasSynchronisation(const CompilationUnit& unit)
{
    return std::ranges::any_of(namesIn(unit.text), synchronises);
}

std::string tracePrelude(std::size_t unitNumber, const Rewrite& rewrite)
{
    // PoCL lets one work item choose the way for all at some branches near barriers, so there ours stay behind a call.
    const bool mayBranch = !rewrite.isCpu || std::ranges::none_of(rewrite.units, hasSynchronisation);
    // Units that are linked must not share a function's name.
    const std::string number = std::to_string(unitNumber);
    const std::pair<std::string, std::string> macros[]{
        {"@find_log", "@find_log" + number},
        {"@record", "@record" + number},
        {"@out_of_line", rewrite.isCpu ? "__attribute__((noinline))" : ""},
        {"@if_logging", mayBranch ? "@log != 0 &&" : ""},
        {"@most_events", std::to_string(mostEventsOfItem)}};
    std::string text;
    for (const auto& [name, value] : macros)
        text += "#define " + name + ' ' + value + '\n';
    return text + traceFunctions;
}

/// A loop full of events takes minutes to compile once it is unrolled.
std::string withoutUnrolling(const std::string& text)
{
    static const std::regex pragma(R"(\n# *pragma +unroll[^\n]*)");
    return std::regex_replace(text, pragma, "\n");
}

} // namespace

void addSourceTracing(Rewrite& rewrite)
{
    const std::string prefix = unusedPrefix(rewrite.units);
    PlanBuilder plan;
    std::list<Syntax> units;
    OwnFunctions own;
    for (const CompilationUnit& unit : rewrite.units) {
        const Syntax& syntax = units.emplace_back(unit, plan);
        for (const Node& function : syntax.functions()) {
            if (isDefinition(function))
                own[function.name()] = isKernel(function, syntax);
        }
    }
    std::size_t number = 0;
    for (Syntax& syntax : units) {
        TraceWalk walk(syntax, own, rewrite);
        for (const Node& function : syntax.functions()) {
            if (const auto found = own.find(function.name()); found != own.end()) {
                addParameters(function, syntax, found->second ? "@words @trace" : "@words @trace, @words @log",
                              ParameterPlace::Last);
                if (isDefinition(function))
                    walk.function(function);
            }
        }
        walk.completeOtherCalls();
        rewrite.units[number].text = withoutUnrolling(syntax.editedText(tracePrelude(number, rewrite), prefix));
        ++number;
    }
    plan.moveInto(rewrite);
}

} // namespace queuescope::instrument
