#include "model/palette/palette.h"

#include "model/table/metrics.h"

#include <array>

namespace queuescope {
namespace {

struct PaletteEntry {
    Rgb colour;
    Label words;
};

/// The entries are in the order of Meaning.
constexpr std::array<PaletteEntry, meaningCount> paletteEntries{{
    {Rgb{0x7E57B5}, label("Device working")},  {Rgb{0xC3B0E6}, label("Device stalled")},
    {Rgb{0x56B4E9}, label("Upload")},          {Rgb{0x2F66C4}, label("Download")},
    {Rgb{0x6F9BC8}, label("Copy or fill")},    {Rgb{0x5B6578}, label("Launching")},
    {Rgb{0xC9B79C}, label("Compiling")},       {Rgb{0x8C6D4F}, label("Runtime set-up")},
    {Rgb{0x8D99AB}, label("Other call")},      {Rgb{0xB9BEC7}, label("Waiting")},
    {Rgb{0x3F9B72}, label("Host computing")},  {Rgb{0xA5D3B4}, label("Library or runtime")},
    {Rgb{0xEBA272}, label("Preempted")},       {Rgb{0x86D0CB}, label("Annotation")},
    {Rgb{0x1F9BB0}, label("Device memory")},   {Rgb{0xA8902A}, label("Arithmetic")},
    {Rgb{0xC9806B}, label("Clock and power")}, {Rgb{0x7F86D9}, label("Commands in the queue")},
    {Rgb{0xD5D8DE}, label("Other")},
}};

constexpr std::array kernelHues{Rgb{0xE69F00}, Rgb{0xCC79A7}, Rgb{0xE9D35B},
                                Rgb{0xA8345C}, Rgb{0xA3C14A}, Rgb{0xF6B3B8}};

} // namespace

Rgb rgbOf(Meaning meaning)
{
    return paletteEntries.at(static_cast<std::size_t>(meaning)).colour;
}

Label labelOf(Meaning meaning)
{
    return paletteEntries.at(static_cast<std::size_t>(meaning)).words;
}

Meaning meaningOf(Activity activity)
{
    switch (activity) {
    case Activity::Kernel: return Meaning::Launch;
    case Activity::Upload: return Meaning::Upload;
    case Activity::Download: return Meaning::Download;
    case Activity::DeviceCopy:
    case Activity::HostCopy:
    case Activity::UnknownCopy:
    case Activity::Fill:
    case Activity::Mapping: return Meaning::Copy;
    case Activity::Synchronization: break;
    }
    return Meaning::Waiting;
}

Meaning meaningOf(FunctionRole role)
{
    switch (role) {
    case FunctionRole::EnqueueMarker:
    case FunctionRole::EnqueueBarrier:
    case FunctionRole::EnqueueWait:
    case FunctionRole::WaitForEvents:
    case FunctionRole::WaitForQueue:
    case FunctionRole::WaitForDevice: return Meaning::Waiting;
    case FunctionRole::EnqueueDownload: return Meaning::Download;
    case FunctionRole::EnqueueUpload: return Meaning::Upload;
    case FunctionRole::EnqueueKernel:
    case FunctionRole::EnqueueCommandBuffer:
    case FunctionRole::Submit: return Meaning::Launch;
    case FunctionRole::EnqueueTransfer:
    case FunctionRole::EnqueueRelease:
    case FunctionRole::EnqueueOther: return Meaning::Copy;
    case FunctionRole::Build: return Meaning::Compiling;
    case FunctionRole::FindPlatform:
    case FunctionRole::FindDevice:
    case FunctionRole::Create:
    case FunctionRole::Allocate:
    case FunctionRole::Release: return Meaning::SetUp;
    default: return Meaning::OtherCall;
    }
}

Meaning meaningOf(Category category)
{
    switch (category) {
    case Category::Kernels: return Meaning::DeviceWork;
    case Category::Transfers: return Meaning::Copy;
    case Category::Compiling: return Meaning::Compiling;
    case Category::RuntimeSetUp: return Meaning::SetUp;
    case Category::LaunchOverhead: return Meaning::Launch;
    case Category::HostComputing: return Meaning::HostWork;
    case Category::HostBlocked: return Meaning::Waiting;
    case Category::HostPreempted: return Meaning::Preempted;
    case Category::Profiler:
    case Category::Unknown: break;
    }
    return Meaning::Unimportant;
}

Meaning meaningOf(wire::ThreadState state)
{
    if (state == wire::ThreadState::Running)
        return Meaning::HostWork;
    return state == wire::ThreadState::Preempted ? Meaning::Preempted : Meaning::Waiting;
}

Meaning meaningOf(CodeOwner owner)
{
    switch (owner) {
    case CodeOwner::Program: return Meaning::HostWork;
    case CodeOwner::Kernel: return Meaning::DeviceWork;
    case CodeOwner::Library:
    case CodeOwner::Helper: return Meaning::LibraryCode;
    case CodeOwner::Plumbing: break;
    }
    return Meaning::Unimportant;
}

Meaning meaningOf(wire::Metric metric)
{
    switch (metric) {
    case wire::Metric::EuStalled:
    case wire::Metric::SmStalled: return Meaning::DeviceStalled;
    case wire::Metric::EuIdle:
    case wire::Metric::SmIdle: return Meaning::Unimportant;
    case wire::Metric::PcieToDevice: return Meaning::Upload;
    case wire::Metric::PcieToHost: return Meaning::Download;
    case wire::Metric::CopyEngine: return Meaning::Copy;
    default: break;
    }
    switch (infoOf(metric).graph) {
    case Graph::None:
    case Graph::Utilisation:
    case Graph::Engines:
    case Graph::Events: return Meaning::DeviceWork;
    case Graph::Stalls: return Meaning::DeviceStalled;
    case Graph::Arithmetic: return Meaning::Arithmetic;
    case Graph::Clock:
    case Graph::Power: return Meaning::Power;
    case Graph::QueueDepth: return Meaning::Queued;
    case Graph::MemoryUse:
    case Graph::MemoryTraffic:
    case Graph::Pcie:
    case Graph::Accesses:
    case Graph::LocalMemory:
    case Graph::Sampler:
    case Graph::Allocated: break;
    }
    return Meaning::Memory;
}

Rgb rgbOf(wire::StallReason reason)
{
    switch (reason) {
    case wire::StallReason::Issuing: return rgbOf(Meaning::DeviceWork);
    case wire::StallReason::Scheduler: return Rgb{0x9FA8DA};
    case wire::StallReason::Arithmetic: return rgbOf(Meaning::Arithmetic);
    case wire::StallReason::GlobalMemory: return Rgb{0xCE3D52};
    case wire::StallReason::LocalMemory: return Rgb{0xFFD23F};
    case wire::StallReason::ConstantMemory: return Rgb{0xF2B5DC};
    case wire::StallReason::Barrier: return Rgb{0x22C3DD};
    case wire::StallReason::Instructions: return Rgb{0x3D6F7C};
    case wire::StallReason::Other: break;
    }
    return Rgb{0x8C8C8C};
}

QMap<QString, Rgb> kernelHuesOf(const Catalogue& catalogue)
{
    QMap<QString, Rgb> hues;
    for (const Task& task : catalogue.tasks) {
        if (task.activity == Activity::Kernel)
            hues.insert(task.name, {});
    }
    // A kernel's name picks its hue, so that it keeps it from run to run, unless another kernel has that hue already.
    std::array<qsizetype, kernelHues.size()> uses{};
    qsizetype assigned = 0;
    for (auto entry = hues.begin(); entry != hues.end(); ++entry, ++assigned) {
        std::size_t hue = qChecksum(entry.key().toUtf8()) % kernelHues.size();
        while (uses[hue] > assigned / std::ssize(kernelHues))
            hue = (hue + 1) % kernelHues.size();
        ++uses[hue];
        entry.value() = kernelHues[hue];
    }
    return hues;
}

} // namespace queuescope
