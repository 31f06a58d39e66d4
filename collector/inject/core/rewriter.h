// This is the target's end of ipc/rewriting.h.
#pragma once

#include "collector/format/records.h"
#include "collector/ipc/rewriting.h"

#include <span>

namespace queuescope::inject {

/// Whether kernels that are built and launched now should be counted.
[[nodiscard]] bool isCounting();
/// Whether their counters should sum the device's clock, where that can be done.
[[nodiscard]] bool isClocking();
constexpr const char* noClock = "its device has no clock that such a kernel can read";
/// Whether the making of kernels and their arguments are needed, for counting or for a capture.
[[nodiscard]] bool remembersKernels();
/// Returns whether the knob computing-tasks-of-interest includes the kernel.
[[nodiscard]] bool isOfInterest(const std::string& kernel);

/// Has the helper rewrite a program, and waits for it. If there is no answer, the result's problem says so.
[[nodiscard]] wire::Rewrite rewritten(const wire::Rewrite& request);

/// Notes the device for the helpers that measure its roofs or replay a launch, which have to find it as the program
/// did.
void noteUsedDevice(const std::string& identity);

/// Records the plan, and returns the number by which launches refer to it.
std::uint64_t recordPlan(const wire::CountPlan& plan);
/// Records the counts of the command that has this event or token. `words` is the buffer that the kernel has added to.
void recordCounts(wire::Handle command, wire::LaunchCounts launch, const wire::CounterLayout& layout,
                  std::span<const std::uint32_t> words);
/// Records why the kernel's next launches come without counts, or with counts in place of clocks.
void recordWhyUncounted(const void* kernel, std::string_view reason);

} // namespace queuescope::inject
