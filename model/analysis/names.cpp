#include "model/analysis/names.h"

#include <map>

namespace queuescope {

namespace {

/// Numbers of processes and threads repeat from host to host.
QString rankSuffix(const Catalogue& catalogue, ProcessId process)
{
    const RankId rank = catalogue.processes[process].rank;
    return rank && catalogue.ranks[rank].host ? Text::tr(", rank %1").arg(catalogue.ranks[rank].number) : QString();
}

QString levelZeroResultName(std::int32_t result)
{
    // Each run of names counts up from its code.
    static const std::map<std::int32_t, QStringList> runs{
        {0, {"SUCCESS", "NOT_READY"}},
        {0x70000001, QString("DEVICE_LOST OUT_OF_HOST_MEMORY OUT_OF_DEVICE_MEMORY MODULE_BUILD_FAILURE "
                             "MODULE_LINK_FAILURE DEVICE_REQUIRES_RESET DEVICE_IN_LOW_POWER_STATE")
                         .split(' ')},
        {0x70010000, {"INSUFFICIENT_PERMISSIONS", "NOT_AVAILABLE"}},
        {0x70020000, {"DEPENDENCY_UNAVAILABLE"}},
        {0x78000001,
         QString("UNINITIALIZED UNSUPPORTED_VERSION UNSUPPORTED_FEATURE INVALID_ARGUMENT INVALID_NULL_HANDLE "
                 "HANDLE_OBJECT_IN_USE INVALID_NULL_POINTER INVALID_SIZE UNSUPPORTED_SIZE UNSUPPORTED_ALIGNMENT "
                 "INVALID_SYNCHRONIZATION_OBJECT INVALID_ENUMERATION UNSUPPORTED_ENUMERATION "
                 "UNSUPPORTED_IMAGE_FORMAT INVALID_NATIVE_BINARY INVALID_GLOBAL_NAME INVALID_KERNEL_NAME "
                 "INVALID_FUNCTION_NAME INVALID_GROUP_SIZE_DIMENSION INVALID_GLOBAL_WIDTH_DIMENSION "
                 "INVALID_KERNEL_ARGUMENT_INDEX INVALID_KERNEL_ARGUMENT_SIZE INVALID_KERNEL_ATTRIBUTE_VALUE "
                 "INVALID_MODULE_UNLINKED INVALID_COMMAND_LIST_TYPE OVERLAPPING_REGIONS")
             .split(' ')},
        {0x7FFFFFFE, {"UNKNOWN"}}};
    for (const auto& [first, names] : runs) {
        if (result >= first && result - first < names.size())
            return (first == 0 ? "ZE_RESULT_" : "ZE_RESULT_ERROR_") + names[result - first];
    }
    return "0x" + QString::number(static_cast<std::uint32_t>(result), 16);
}

} // namespace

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
    return entry.tid == catalogue.processes[entry.process].pid ? Text::tr("main thread") : entry.name;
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

QString resultName(const ApiFunction& function, std::int32_t result)
{
    if (function.name.startsWith("ze"))
        return levelZeroResultName(result);
    // By their negated codes; 20 to 29 are not in use.
    static const QStringList names =
        QString("SUCCESS DEVICE_NOT_FOUND DEVICE_NOT_AVAILABLE COMPILER_NOT_AVAILABLE MEM_OBJECT_ALLOCATION_FAILURE "
                "OUT_OF_RESOURCES OUT_OF_HOST_MEMORY PROFILING_INFO_NOT_AVAILABLE MEM_COPY_OVERLAP "
                "IMAGE_FORMAT_MISMATCH IMAGE_FORMAT_NOT_SUPPORTED BUILD_PROGRAM_FAILURE MAP_FAILURE "
                "MISALIGNED_SUB_BUFFER_OFFSET EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST COMPILE_PROGRAM_FAILURE "
                "LINKER_NOT_AVAILABLE LINK_PROGRAM_FAILURE DEVICE_PARTITION_FAILED KERNEL_ARG_INFO_NOT_AVAILABLE "
                "- - - - - - - - - - INVALID_VALUE INVALID_DEVICE_TYPE INVALID_PLATFORM INVALID_DEVICE "
                "INVALID_CONTEXT INVALID_QUEUE_PROPERTIES INVALID_COMMAND_QUEUE INVALID_HOST_PTR INVALID_MEM_OBJECT "
                "INVALID_IMAGE_FORMAT_DESCRIPTOR INVALID_IMAGE_SIZE INVALID_SAMPLER INVALID_BINARY "
                "INVALID_BUILD_OPTIONS INVALID_PROGRAM INVALID_PROGRAM_EXECUTABLE INVALID_KERNEL_NAME "
                "INVALID_KERNEL_DEFINITION INVALID_KERNEL INVALID_ARG_INDEX INVALID_ARG_VALUE INVALID_ARG_SIZE "
                "INVALID_KERNEL_ARGS INVALID_WORK_DIMENSION INVALID_WORK_GROUP_SIZE INVALID_WORK_ITEM_SIZE "
                "INVALID_GLOBAL_OFFSET INVALID_EVENT_WAIT_LIST INVALID_EVENT INVALID_OPERATION INVALID_GL_OBJECT "
                "INVALID_BUFFER_SIZE INVALID_MIP_LEVEL INVALID_GLOBAL_WORK_SIZE INVALID_PROPERTY "
                "INVALID_IMAGE_DESCRIPTOR INVALID_COMPILER_OPTIONS INVALID_LINKER_OPTIONS "
                "INVALID_DEVICE_PARTITION_COUNT INVALID_PIPE_SIZE INVALID_DEVICE_QUEUE INVALID_SPEC_ID "
                "MAX_SIZE_RESTRICTION_EXCEEDED")
            .split(' ');
    if (result == wire::nullResult)
        return "NULL";
    if (result == -1001)
        return "CL_PLATFORM_NOT_FOUND_KHR";
    const QString name = names.value(-result, "-");
    return name == "-" ? QString::number(result) : "CL_" + name;
}

} // namespace queuescope
