#include "model/table/names.h"

#include "collector/names/kernel_names.h"
#include "model/store/runtime_threads.h"

#include <map>

namespace queuescope {

namespace {

thread_local int systemNameScopes = 0;

/// Returns the MPI rank to append to a name, because process and thread ids repeat from host to host.
QString rankSuffix(const Catalogue& catalogue, ProcessId process)
{
    const RankId rank = catalogue.processes[process].rank;
    return rank && catalogue.ranks[rank].host ? Text::tr(", rank %1").arg(catalogue.ranks[rank].number) : QString();
}

} // namespace

WithSystemThreadNames::WithSystemThreadNames()
{
    ++systemNameScopes;
}

WithSystemThreadNames::~WithSystemThreadNames()
{
    --systemNameScopes;
}

bool namesThreadsByRole()
{
    return systemNameScopes == 0 && !Text::isForScripts();
}

QString nameOf(const Catalogue& catalogue, ProcessId process)
{
    const Process& entry = catalogue.processes[process];
    return QString("%1 (%2%3)").arg(entry.name, QString::number(entry.pid), rankSuffix(catalogue, process));
}

QString nameOf(const Catalogue& catalogue, ThreadId thread)
{
    const Thread& entry = catalogue.threads[thread];
    return QString("%1 (%2%3)")
        .arg(shortNameOf(catalogue, thread), QString::number(entry.tid), rankSuffix(catalogue, entry.process));
}

QString shortNameOf(const Catalogue& catalogue, ThreadId thread)
{
    const Thread& entry = catalogue.threads[thread];
    if (isMainThread(catalogue, entry))
        return Text::tr("main thread");
    const std::optional<Label> role = runtimeRoleOf(entry);
    return role && namesThreadsByRole() ? role->translated() : systemNameOf(entry);
}

QString nameOf(const Catalogue& catalogue, DeviceId device)
{
    return catalogue.devices[device].name;
}

QString nameOf(const Catalogue& catalogue, QueueId queue)
{
    if (catalogue.queues[queue].role == QueueRole::BufferCreation)
        return Text::tr("Buffer creation");
    return Text::tr("Queue %1").arg(queue.number);
}

QString nameOf(const Catalogue& catalogue, TaskId task)
{
    const Task& entry = catalogue.tasks[task];
    return entry.variant.isEmpty() ? entry.name : QString("%1 [%2]").arg(entry.name, entry.variant);
}

std::set<TaskId> namesakesOf(const Catalogue& catalogue, TaskId task)
{
    std::set<TaskId> namesakes;
    for (const Task& other : catalogue.tasks) {
        if (other.name == catalogue.tasks[task].name && other.buildOptions == catalogue.tasks[task].buildOptions)
            namesakes.insert(catalogue.tasks.idOf(other));
    }
    return namesakes;
}

bool hasVariants(const Catalogue& catalogue)
{
    return std::any_of(catalogue.tasks.begin(), catalogue.tasks.end(),
                       [](const Task& task) { return !task.variant.isEmpty(); });
}

bool hasApproximateTimes(const Catalogue& catalogue)
{
    return std::any_of(catalogue.queues.begin(), catalogue.queues.end(), std::mem_fn(&Queue::hasApproximateTimes));
}

QString nameOf(const Catalogue& catalogue, BufferId buffer)
{
    QString kind = Text::tr("Buffer");
    switch (catalogue.buffers[buffer].kind) {
    case wire::MemoryKind::Buffer: break;
    case wire::MemoryKind::Image: kind = Text::tr("Image"); break;
    case wire::MemoryKind::Pipe: kind = "Pipe"; break;
    case wire::MemoryKind::Svm: kind = "SVM"; break;
    case wire::MemoryKind::HostUsm: kind = "Host USM"; break;
    case wire::MemoryKind::DeviceUsm: kind = "Device USM"; break;
    case wire::MemoryKind::SharedUsm: kind = "Shared USM"; break;
    }
    return kind + ' ' + QString::number(buffer.number);
}

QString nameOfKey(const Catalogue& catalogue, BarKey kind, std::uint32_t key)
{
    if (kind == BarKey::Function && catalogue.functions.contains({key}))
        return catalogue.functions[{key}].name;
    if (kind == BarKey::Task && catalogue.tasks.contains({key}))
        return nameOf(catalogue, TaskId{key});
    if (kind == BarKey::Name && catalogue.names.contains({key}))
        return catalogue.names[{key}].text;
    return {};
}

Purpose purposeOf(Activity activity)
{
    if (activity == Activity::Kernel)
        return Purpose::Compute;
    return activity == Activity::Synchronization ? Purpose::Synchronization : Purpose::Transfer;
}

Label labelOf(Purpose purpose)
{
    if (purpose == Purpose::Compute)
        return label("Compute");
    return purpose == Purpose::Transfer ? label("Transfer") : label("Synchronization");
}

Label labelOf(wire::DeviceKind kind)
{
    switch (kind) {
    case wire::DeviceKind::Cpu: return label("CPU");
    case wire::DeviceKind::Gpu: return label("GPU");
    case wire::DeviceKind::Accelerator: return label("Accelerator");
    case wire::DeviceKind::Other: break;
    }
    return label("Other");
}

Label labelOf(Timing timing)
{
    switch (timing) {
    case Timing::Measured: return label("Measured");
    case Timing::Shifted: return label("Shifted");
    case Timing::NotFinished: return label("Not Finished");
    case Timing::NoEvent: return label("No Event");
    case Timing::NoTimes: return label("No Times");
    case Timing::Failed: return label("Failed");
    case Timing::Observed: return label("Approximate");
    case Timing::Unobserved: return label("Not Observed");
    case Timing::Overwritten: return label("Overwritten");
    case Timing::Batched: return label("Batched");
    case Timing::Implausible: break;
    }
    return label("Implausible");
}

Value directionOf(Activity activity)
{
    switch (activity) {
    case Activity::Upload: return label("Host to Device");
    case Activity::Download: return label("Device to Host");
    case Activity::DeviceCopy: return label("Device to Device");
    case Activity::HostCopy: return label("Host to Host");
    case Activity::UnknownCopy: return Blank{label("It is not known where its memory lay.")};
    case Activity::Fill: return label("Fill");
    case Activity::Kernel:
    case Activity::Mapping:
    case Activity::Synchronization: break;
    }
    return Blank{label("It moves no data.")};
}

Label whyNoTimes(Timing timing)
{
    switch (timing) {
    case Timing::NotFinished: return label("It had not been seen to finish when the recording ended.");
    case Timing::Unobserved:
        return label("Its queue gives no times, and the host saw it end together with the command before it.");
    case Timing::NoEvent: return label("The API gives no event with times for this command.");
    case Timing::Failed: return label("The command failed.");
    case Timing::Overwritten: return label("The program used its event again before its times could be read.");
    case Timing::Implausible: return label("The runtime's times contradict the host's clock, and were set aside.");
    case Timing::Batched: return label("The runtime gave one time for a whole batch of different commands.");
    case Timing::Measured:
    case Timing::Shifted:
    case Timing::Observed:
    case Timing::NoTimes: break;
    }
    return label("The runtime did not give this time.");
}

QString resultName(const Catalogue& catalogue, FunctionId function, std::int32_t result)
{
    if (result == wire::nullResult)
        return "NULL";
    const ApiId api = catalogue.functions[function].api;
    for (const ApiResult& known : catalogue.apiResults) {
        if (known.code == result && known.api == api)
            return known.name;
    }
    // Headers write large codes in hexadecimal.
    return result > 0xFFFF ? "0x" + QString::number(result, 16) : QString::number(result);
}

QString shortened(const QString& name)
{
    return QString::fromStdString(names::shortName(name.toStdString()));
}

} // namespace queuescope
