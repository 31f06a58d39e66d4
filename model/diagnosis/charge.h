// A charge says what one stretch of time was spent on. The time budget adds charges up, and a what-if scales them.
#pragma once

#include "model/store/catalogue/events.h"
#include "model/text.h"

#include <array>
#include <functional>

namespace queuescope {

enum class Category {
    Kernels,
    Transfers,
    Compiling,
    RuntimeSetUp,
    LaunchOverhead,
    HostComputing,
    HostBlocked,
    HostPreempted,
    Profiler,
    Unknown
};
constexpr std::size_t categoryCount = static_cast<std::size_t>(Category::Unknown) + 1;

/// Scripts rely on these names. They are in the order of Category.
inline constexpr std::array<Label, categoryCount> categoryLabels{
    label("Kernels"),         label("Transfers"),      label("Compiling"),    label("Runtime set-up"),
    label("Launch overhead"), label("Host computing"), label("Host blocked"), label("Host preempted"),
    label("Profiler"),        label("Unknown")};

constexpr Label labelOf(Category category)
{
    return categoryLabels[static_cast<std::size_t>(category)];
}

/// The pointers lead into the trace.
struct Charge {
    Category category = Category::Unknown;
    ThreadId thread;
    const Call* call = nullptr;       ///< The thread was in this call.
    const Command* command = nullptr; ///< This command ran, or was being started or waited for.
    Label reason;                     ///< It says what happened, where no call or command does.
    StackId waiter;                   ///< Another thread waited for this one, with this stack.

    [[nodiscard]] bool runsCommand() const { return category == Category::Kernels || category == Category::Transfers; }
};

using ChargeSink = std::function<void(const Charge&, const TimeRange&)>;

} // namespace queuescope
