#include "collector/instrument/source/clock_code.h"

namespace queuescope::instrument {

namespace {

constexpr const char* ptxClock = R"(
unsigned long @read_clock(void)
{
    unsigned long now;
    asm volatile("mov.u64 %0, %%clock64;" : "=l"(now));
    return now;
}
int @is_leader(void)
{
    unsigned int lanes, before;
    asm volatile("activemask.b32 %0;" : "=r"(lanes));
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(before));
    return (lanes & before) == 0;
}
#define @clock() @read_clock()
#define @leader() @is_leader()
)";

/// A device has the clock of at least one scope, and the narrowest is the cheapest.
constexpr const char* kernelClock = R"(
#if defined(__opencl_c_kernel_clock_scope_sub_group)
#define @clock() clock_read_sub_group()
#elif defined(__opencl_c_kernel_clock_scope_work_group)
#define @clock() clock_read_work_group()
#else
#define @clock() clock_read_device()
#endif
)";

constexpr const char* intelClock = R"(
unsigned long __attribute__((overloadable)) intel_get_cycle_counter(void);
#define @clock() intel_get_cycle_counter()
)";

/// Without an election every lane counts, so a branch that few lanes take looks shorter than it is.
constexpr const char* subGroupLeader = R"(
#if defined(cl_khr_subgroup_non_uniform_vote)
int __attribute__((overloadable)) sub_group_elect(void);
#define @leader() sub_group_elect()
#else
#define @leader() 1
#endif
)";

/// A block takes as long for one lane as for all. So one lane counts for those that begin it together.
constexpr const char* gpuBlocks = R"(
#define @clock_variables unsigned long @since = 0, @now; int @leads = 0, @taken
#define @begin_block (@leads = @leader(), @since = @clock())
#define @end_block(increase) (@now = @clock(), increase(@leads ? @now - @since : 0), @since = @now)
)";

/// A CPU runs a work-group on one thread, which goes from item to item wherever its compiler chose. So the group
/// shares its latest reading, and each block gets the time since then, less that of one reading. The two local words
/// are that reading and the group's slot. Intel's compiler needs the built-in's value to be cast at once. Without
/// the fences, an x86 processor would read its counter while the block's arithmetic is still under way.
constexpr const char* cpuBlocks = R"(
typedef volatile __local unsigned long* @count_pointer;
__attribute__((noinline)) void @start_group(@count_pointer group, int isFirst, unsigned long slot)
{
    group[1] = slot;
    if (isFirst)
        group[0] = (unsigned long)__builtin_readcyclecounter();
}
__attribute__((noinline)) void @charge(@count_pointer group, @sum_pointer sum)
{
    __asm__ volatile("lfence");
    const unsigned long now = (unsigned long)__builtin_readcyclecounter();
    __asm__ volatile("lfence");
    const unsigned long reading = (unsigned long)__builtin_readcyclecounter() - now;
    @add(sum + (group[1] & @slot_mask) * @slot_words, now - group[0] - reading);
    group[0] = (unsigned long)__builtin_readcyclecounter();
}
#define @clock_variables int @taken
#define @begin_block (void)0
#define @end_block(increase) increase(0)
)";

} // namespace

std::string clockCode(wire::DeviceClock clock)
{
    switch (clock) {
    case wire::DeviceClock::Ptx: return std::string(ptxClock) + gpuBlocks;
    case wire::DeviceClock::KernelClock: return std::string(kernelClock) + subGroupLeader + gpuBlocks;
    case wire::DeviceClock::IntelGpu: return std::string(intelClock) + subGroupLeader + gpuBlocks;
    case wire::DeviceClock::CycleCounter: return cpuBlocks;
    case wire::DeviceClock::None: break;
    }
    return {};
}

} // namespace queuescope::instrument
