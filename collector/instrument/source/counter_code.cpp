#include "collector/instrument/source/counter_code.h"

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
constexpr const char* functions = R"(
@add_attribute void @add(@sum_pointer sum, unsigned long amount)
{
    if (amount != 0) {
        const unsigned int low = (unsigned int)amount;
        const unsigned int high = (unsigned int)(amount >> 32) + (@atomic_add(sum, low) + low < low ? 1 : 0);
        if (high != 0)
            @atomic_add(sum + 1, high);
    }
}
#define @slot(sums) ((sums) + ((@slot_number) & @slot_mask) * @slot_words)
#define @is_first (get_local_id(0) + get_local_id(1) + get_local_id(2) == 0)
size_t @count_if(@count_pointer @counts, int place, int condition, size_t amount)
{
    @count(place, condition ? amount : 0);
    return amount;
}
)";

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
    return "@count(" + placeName(counter) + ", 1)";
}

std::string code::countAmount(std::uint32_t counter, CountedBy who)
{
    return "@count_if(@counts, " + placeName(counter) + (who == CountedBy::Group ? ", @is_first, " : ", 1, ");
}

CounterCode::CounterCode(const Rewrite& rewrite, std::uint32_t counterCount, PrivateLayout places)
    : m_isCpu(rewrite.isCpu), m_isPrivate(rewrite.storage == CounterStorage::Private), m_counterCount(counterCount),
      m_sums(CounterLayout::of(counterCount, m_isCpu)), m_places(std::move(places))
{
}

std::uint32_t CounterCode::sumOffsetOf(std::uint32_t counter) const
{
    return 2 * counter * m_sums.counterStride;
}

std::string CounterCode::prelude(std::size_t unitNumber, int languageVersion) const
{
    std::string text = "typedef __global unsigned int* @sum_pointer;\n";
    for (const std::string name : {"@add", "@count_if"})
        text += macro(name, name + std::to_string(unitNumber));
    for (std::uint32_t counter = 0; counter < m_counterCount; ++counter)
        text +=
            macro(placeName(counter), std::to_string(m_isPrivate ? m_places.indexOf(counter) : sumOffsetOf(counter)));
    // PoCL copies the code after a barrier for each way into it, and then lets one work item choose the way for all. A
    // branch of ours that is inlined at a kernel's end makes such ways, so there the branches stay behind a call.
    text += macro("@add_attribute", m_isCpu ? "__attribute__((noinline))" : "");
    // On a CPU, private counters run down from zero. One that runs up can take the place of a loop's own variable,
    // which leaves the loop's end empty, and PoCL then mixes up the work items of a loop that has a barrier.
    text += macro("@direction", m_isCpu ? "-" : "");
    text += macro("@slot_number", m_isCpu ? "get_group_id(0) + 31 * get_group_id(1) + 61 * get_group_id(2)"
                                          : "get_global_id(0) + get_global_size(0) * (get_global_id(1) + "
                                            "get_global_size(1) * get_global_id(2))");
    text += macro("@slot_mask", std::to_string(m_sums.slots - 1));
    text += macro("@slot_words", std::to_string(2 * m_sums.slotStride));
    text += languageVersion < 110 ? oldAtomics : currentAtomics;
    text += m_isPrivate ? privateCounters : directCounters;
    return text + functions;
}

std::string CounterCode::kernelStart(std::span<const std::uint32_t> counters) const
{
    if (!m_isPrivate)
        return " const @count_pointer @counts = @slot(@sums);";
    return " unsigned long @counts[" + std::to_string(m_places.lengthFor(counters)) + "] = {0};";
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
    for (const std::uint32_t counter : counters)
        text += " @add(@sums + " + std::to_string(sumOffsetOf(counter)) + ", @direction @counts[" + placeName(counter) +
                "]);";
    return text;
}

} // namespace queuescope::instrument
