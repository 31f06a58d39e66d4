// Gives the names under which processes, threads, tasks and other entities appear in reports and views.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/store/catalogue/events.h"
#include "model/table/value.h"

#include <set>

namespace queuescope {

/// While an instance exists, this thread calls a runtime's threads what the system did, as released reports do.
class WithSystemThreadNames {
public:
    WithSystemThreadNames();
    WithSystemThreadNames(const WithSystemThreadNames&) = delete;
    WithSystemThreadNames& operator=(const WithSystemThreadNames&) = delete;
    ~WithSystemThreadNames();
};

/// Returns true if a runtime's threads are now called by their role, as in "PoCL worker". For scripts they never are.
[[nodiscard]] bool namesThreadsByRole();

[[nodiscard]] QString nameOf(const Catalogue& catalogue, ProcessId process);
[[nodiscard]] QString nameOf(const Catalogue& catalogue, ThreadId thread);
/// Returns the thread's name without its thread id.
[[nodiscard]] QString shortNameOf(const Catalogue& catalogue, ThreadId thread);
[[nodiscard]] QString nameOf(const Catalogue& catalogue, DeviceId device);
[[nodiscard]] QString nameOf(const Catalogue& catalogue, QueueId queue);
/// Returns the task's name. If a kernel was built in several ways, the name includes the options that set this build
/// apart, as in "blur [-DRADIUS=2]".
[[nodiscard]] QString nameOf(const Catalogue& catalogue, TaskId task);
/// Returns the tasks that share the task's name and build. A kernel has one for each work size.
[[nodiscard]] std::set<TaskId> namesakesOf(const Catalogue& catalogue, TaskId task);
/// Returns true if any kernel was built in several ways.
[[nodiscard]] bool hasVariants(const Catalogue& catalogue);
/// Returns true if any queue may hold commands with approximate times.
[[nodiscard]] bool hasApproximateTimes(const Catalogue& catalogue);
/// Returns the kind of the memory object and its number, such as "Buffer 3".
[[nodiscard]] QString nameOf(const Catalogue& catalogue, BufferId buffer);

/// Returns the name of what a bar's key stands for, or an empty text if that has none.
[[nodiscard]] QString nameOfKey(const Catalogue& catalogue, BarKey kind, std::uint32_t key);

enum class Purpose { Compute, Transfer, Synchronization };

[[nodiscard]] Purpose purposeOf(Activity activity);
[[nodiscard]] Label labelOf(Purpose purpose);
[[nodiscard]] Label labelOf(wire::DeviceKind kind);
[[nodiscard]] Label labelOf(Timing timing);
[[nodiscard]] Value directionOf(Activity activity);
[[nodiscard]] Label whyNoTimes(Timing timing);
constexpr Label notInTheTrace = label("The imported trace does not say.");
constexpr Label observedByHost =
    label("Approximate times are not the device's own. The host observed them, or they were worked out from the times "
          "of neighbours, so they include the delay of starting and of reporting the end.");

/// Returns the API's name for what the function returned, or the number if it has none.
[[nodiscard]] QString resultName(const Catalogue& catalogue, FunctionId function, std::int32_t result);

/// Returns a name that fits into a sentence, without long template arguments or the handler of a SYCL kernel.
[[nodiscard]] QString shortened(const QString& name);

} // namespace queuescope
