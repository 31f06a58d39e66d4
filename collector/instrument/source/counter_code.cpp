#include "collector/instrument/source/counter_code.h"

#include "collector/instrument/source/clock_code.h"

#include <algorithm>

namespace queuescope::instrument {

using namespace wire;

namespace {

constexpr const char* oldAtomics = R"(
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#define @atomic_add atom_add
)";
constexpr const char* currentAtomics = "#define @atomic_add atomic_add\n";

constexpr const char* privateCounters = R"(
typedef __private unsigned long* @count_pointer;
#define @count(place, amount) (@counts[place] += @direction(amount))
)";
constexpr const char* directCounters = R"(
typedef @sum_pointer @count_pointer;
#define @count(place, amount) @add(@counts + (place), amount)
)";

/// Two 32-bit atomics make an exact 64-bit sum on any device. OpenCL C 1.1 has no static functions. Only macros ask for
/// a work item's place, as a current PoCL cannot link a function that does so and is not inlined.
constexpr const char* addFunction = R"(
@add_attribute void @add(@sum_pointer sum, unsigned long amount)
{
    if (amount != 0) {
        const unsigned int low = (unsigned int)amount;
        const unsigned int high = (unsigned int)(amount >> 32) + (@atomic_add(sum, low) + low < low ? 1 : 0);
        if (high != 0)
            @atomic_add(sum + 1, high);
    }
}
)";

/// A reduction has no result to wait for. In @count_warp, the first active lane counts for its warp, so that a kernel
/// needs no registers for its counters. \x40 is PTX's own '@'.
constexpr const char* ptxFunctions = R"(
void @add(@sum_pointer sum, unsigned long amount)
{
    if (amount != 0)
        asm volatile("red.global.add.u64 [%0], %1;" :: "l"(sum), "l"(amount));
}
void @count_warp(@sum_pointer sum)
{
    asm volatile("{ .reg .b32 lanes, before; .reg .b64 count; .reg .pred leads; activemask.b32 lanes;"
                 "mov.u32 before, %%lanemask_lt; and.b32 before, before, lanes; setp.eq.u32 leads, before, 0;"
                 "popc.b32 lanes, lanes; cvt.u64.u32 count, lanes; \x40" "leads red.global.add.u64 [%0], count; }"
                 :: "l"(sum));
}
)";

constexpr const char* countIfFunction = R"(
size_t @count_if(@count_pointer @counts, int place, int condition, size_t amount)
{
    @count(place, condition ? amount : 0);
    return amount;
}
)";

/// A work-group's counters have 32 bits, as a GPU adds to those without waiting. Each item notes how much it has added,
/// and empties them before 1024 items could fill one. The last item to end empties them too.
constexpr const char* groupCounters = R"(
#define @group ((volatile __local unsigned int*)@counts[0])
#define @added @counts[1]
#define @group_size (get_local_size(0) * get_local_size(1) * get_local_size(2))
#define @local_id (get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2)))
#define @prevent_overflow ((unsigned int)@added >> 20 ? @empty_group(@counts, @slot(@sums)) : (void)0)
void @empty_group(@count_pointer @counts, @sum_pointer slot)
{
#pragma unroll 1
    for (int counter = 0; counter < @counter_count; ++counter)
        @add(slot + counter * @counter_words, atomic_xchg(@group + counter, 0));
    @added = 0;
}
)";
constexpr const char* groupStart =
    " volatile __local unsigned int @shared[@counter_count + 1]; @counts[0] = (size_t)@shared;"
    " for (int @place = @local_id; @place <= @counter_count; @place += @group_size) @shared[@place] = 0;"
    " barrier(CLK_LOCAL_MEM_FENCE);";
constexpr const char* groupEnd =
    " mem_fence(CLK_LOCAL_MEM_FENCE);"
    " if (atomic_inc(@shared + @counter_count) + 1 == @group_size) @empty_group(@counts, @sums);";
/// The private counters come after the two words that those of a group need.
constexpr std::uint32_t groupWords = 2;
constexpr std::uint32_t mostGroupCounters = 1024;

std::string increaseName(std::uint32_t counter)
{
    return "@increase" + std::to_string(counter);
}

std::string placeName(std::uint32_t counter)
{
    return "@c" + std::to_string(counter);
}

std::string macro(const std::string& name, const std::string& body)
{
    return "#define " + name + ' ' + body + '\n';
}

} // namespace

std::string code::exitLabel(std::size_t returnNumber)
{
    return "@end" + std::to_string(returnNumber);
}

std::string code::count(std::uint32_t counter)
{
    return increaseName(counter) + "(1)";
}

std::string code::endBlock(std::uint32_t counter)
{
    return "@end_block(" + increaseName(counter) + ')';
}

std::string code::countAmount(std::uint32_t counter, CountedBy who)
{
    return "@count_if(@counts, " + placeName(counter) + (who == CountedBy::Group ? ", @is_first, " : ", 1, ");
}

CounterCode::CounterCode(const Rewrite& rewrite, const PlanBuilder& plan, bool hasCalledKernel)
    : m_isCpu(rewrite.isCpu), m_takesPtx(rewrite.takesPtx), m_clock(rewrite.clock),
      m_isPrivate(rewrite.storage == CounterStorage::Private), m_counterCount(plan.counterCount()),
      m_sums(CounterLayout::of(m_counterCount, m_isCpu)), m_places(plan.privateLayout())
{
    // A group's counters need a barrier at the kernel's start, which a call might not reach with all items.
    const bool fitsGroups = m_counterCount <= mostGroupCounters && !hasCalledKernel;
    if (rewrite.sparesRegisters && m_isPrivate && (fitsGroups || m_clock != DeviceClock::None))
        m_crowdedOut = plan.crowdedOutCounters();
}

bool CounterCode::countsInGroup(std::span<const std::uint32_t> counters) const
{
    return countsInGroups() &&
           std::ranges::any_of(counters, [this](std::uint32_t counter) { return m_crowdedOut.contains(counter); });
}

std::string CounterCode::macrosOf(std::uint32_t counter) const
{
    const std::string place = placeName(counter);
    const std::string sum = std::to_string(sumOffsetOf(counter));
    std::string increase = "@count(" + place + ", amount)";
    if (m_clock == DeviceClock::CycleCounter)
        increase = "@charge(@counts, @sums + " + sum + ')';
    else if (m_crowdedOut.contains(counter) && countsInGroups())
        increase = "(atomic_inc(@group + " + std::to_string(counter) + "), ++@added)";
    else if (m_crowdedOut.contains(counter))
        increase = "@add(@slot(@sums) + " + sum + ", amount)";
    else if (m_takesPtx && !m_isPrivate && m_clock == DeviceClock::None)
        increase = "@count_warp(@counts + " + sum + ')';
    const std::uint32_t index = m_places.indexOf(counter) + (countsInGroups() ? groupWords : 0);
    return macro(place, m_isPrivate ? std::to_string(index) : sum) +
           macro(increaseName(counter) + "(amount)", increase);
}

std::uint32_t CounterCode::sumOffsetOf(std::uint32_t counter) const
{
    return 2 * counter * m_sums.counterStride;
}

std::string CounterCode::prelude(std::size_t unitNumber, int languageVersion) const
{
    std::string text = "typedef __global unsigned int* @sum_pointer;\n";
    for (const std::string name :
         {"@add", "@count_if", "@count_warp", "@empty_group", "@read_clock", "@is_leader", "@start_group", "@charge"})
        text += macro(name, name + std::to_string(unitNumber));
    for (std::uint32_t counter = 0; counter < m_counterCount; ++counter)
        text += macrosOf(counter);
    // PoCL copies the code after a barrier for each way into it, and then lets one work item choose the way for all. A
    // branch of ours that is inlined at a kernel's end makes such ways, so there the branches stay behind a call.
    text += macro("@add_attribute", m_isCpu ? "__attribute__((noinline))" : "");
    // On a CPU, private counters run down from zero. One that runs up can take the place of a loop's own variable,
    // which leaves the loop's end empty, and PoCL then mixes up the work items of a loop that has a barrier.
    text += macro("@direction", m_isCpu ? "-" : "");
    text += macro("@slot_number", slotNumber());
    text += macro("@slot(sums)", "((sums) + ((@slot_number) & @slot_mask) * @slot_words)");
    text += macro("@is_first", "(get_local_id(0) + get_local_id(1) + get_local_id(2) == 0)");
    text += macro("@slot_mask", std::to_string(m_sums.slotCount - 1));
    text += macro("@slot_words", std::to_string(2 * m_sums.slotStride));
    text += languageVersion < 110 ? oldAtomics : currentAtomics;
    text += m_takesPtx ? ptxFunctions : addFunction;
    if (m_clock != DeviceClock::CycleCounter)
        text += countingCode();
    return text + clockCode(m_clock);
}

std::string CounterCode::slotNumber() const
{
    if (m_isCpu)
        return "get_group_id(0) + 31 * get_group_id(1) + 61 * get_group_id(2)";
    const std::string item =
        "get_global_id(0) + get_global_size(0) * (get_global_id(1) + get_global_size(1) * get_global_id(2))";
    // If one lane adds for its warp, most slots would else stay unused.
    return m_takesPtx && (!m_isPrivate || m_clock != DeviceClock::None) ? '(' + item + ") / 32" : item;
}

std::string CounterCode::countingCode() const
{
    std::string text = std::string(m_isPrivate ? privateCounters : directCounters) + countIfFunction;
    if (!countsInGroups())
        return text + macro(code::preventOverflow, "(void)0");
    text += macro("@counter_count", std::to_string(m_counterCount));
    return text + macro("@counter_words", std::to_string(sumOffsetOf(1))) + groupCounters;
}

std::string CounterCode::kernelStart(std::span<const std::uint32_t> counters) const
{
    if (m_clock == DeviceClock::CycleCounter)
        return groupClockStart;
    if (!m_isPrivate)
        return " const @count_pointer @counts = @slot(@sums);";
    const std::uint32_t length = m_places.lengthFor(counters) + (countsInGroups() ? groupWords : 0);
    return " unsigned long @counts[" + std::to_string(length) + "] = {0};" +
           (countsInGroup(counters) ? groupStart : "");
}

std::string CounterCode::kernelEnd(std::span<const std::uint32_t> counters, std::size_t returnCount) const
{
    if (!m_isPrivate)
        return {};
    std::string text;
    // PoCL also copies an exit that is reached from both sides of a barrier. So the ways out meet one at a time, the
    // latest first, each at a call that the optimiser cannot remove.
    while (returnCount > 0)
        text += (m_isCpu ? " @add(@sums, 0); " : " ") + code::exitLabel(--returnCount) + ':';
    text += " @sums = @slot(@sums);";
    for (const std::uint32_t counter : counters) {
        if (m_crowdedOut.contains(counter))
            continue;
        text += " @add(@sums + " + std::to_string(sumOffsetOf(counter)) + ", @direction @counts[" + placeName(counter) +
                "]);";
    }
    return text + (countsInGroup(counters) ? groupEnd : "");
}

} // namespace queuescope::instrument
