// Defines the records that a target's thread appends to its ring. Records name objects by the API's own handles. The
// importer replays all threads in time order to learn what a handle meant at that moment, so the target looks nothing
// up. A record is a whole number of 8-byte words, at most 255. A ring is replayed in the order written.
#pragma once

#include "collector/format/ticks.h"

#include <array>
#include <cstddef>

namespace queuescope::wire {

using Handle = std::uint64_t;

enum class RecordType : std::uint8_t {
    Call = 1,
    EnqueueCall,
    QueueCall,
    WaitCall,
    ArgumentCall,
    UnfinishedCall,
    Command,
    Handles,
    Completion,
    Object,
    Text,
    Process,
    Thread,
    Overhead,
    KernelResources,
    Annotation,
    CallSite,
    SiteFrames,
    Transfer,
};

struct RecordHeader {
    RecordType type;
    std::uint8_t words;
    std::uint16_t code;
    std::int32_t value;
    Ticks time;
};

constexpr std::size_t wordBytes = 8;
constexpr std::size_t maxRecordBytes = 255 * wordBytes;

/// Calls nest when a runtime runs the program's callback inside a call. Deeper ones share the last level.
constexpr unsigned maxCallDepth = 8;
constexpr unsigned functionBits = 12;

constexpr std::uint16_t callCode(std::uint16_t function, unsigned depth)
{
    return static_cast<std::uint16_t>(function | depth << functionBits);
}

/// The result of a call that can only report failure by returning null.
constexpr std::int32_t nullResult = INT32_MIN;

/// Level Zero's events serve many commands, so there each command has a number with this bit in an event's place.
constexpr Handle tokenBit = Handle{1} << 63;

/// One API call. `code` is callCode(), `value` is the result, and `time` is the return. The agent writes UnfinishedCall
/// for a call that never returned.
struct CallRecord {
    RecordHeader header;
    Ticks start;
};

/// A call with a subject. In an EnqueueCall that is the command's event. In a QueueCall it is the queue or the device
/// that the call acted on.
struct SubjectCallRecord {
    CallRecord call;
    Handle subject;
};

/// A pointer-sized kernel argument, which may turn out to be a buffer.
struct ArgumentCallRecord {
    CallRecord call;
    Handle kernel;
    std::uint64_t index;
    Handle value;
};

/// Says where a call comes from. It is written before the call runs, so a call that never returns has it too. `time` is
/// the call's start, and `value` is the number of a site that this ring has described.
struct CallSiteRecord {
    RecordHeader header;
};

/// One frame of a call site. `module` is the subject of a Module or PythonLine text, or 0 for code outside any module.
struct SiteFrame {
    Handle module;
    std::uint64_t address;
};

/// Describes the site with the number in `value`, in place of any earlier one of this ring. SiteFrames follow,
/// innermost first. `code` counts the frames that earlier records of this description have brought.
struct SiteFramesRecord {
    RecordHeader header;
};

enum class Operation : std::uint16_t {
    Kernel,
    HostFunction,
    CommandBuffer,
    Read,
    Write,
    Copy,
    Fill,
    Map,
    Unmap,
    Migrate,
    Marker,
    Barrier,
    Free,
    Other,
    InitialCopy, ///< CL_MEM_COPY_HOST_PTR fills `target` during its creation. `queue` holds a device instead.
};

namespace CommandFlag {
constexpr std::int32_t Blocking = 1;
constexpr std::int32_t Pixels = 2;    ///< `amount` counts the pixels of an image, not bytes.
constexpr std::int32_t Addresses = 4; ///< `source` and `target` are pointers, not buffers.
constexpr std::int32_t ToHost = 8;    ///< A map that needs the contents, or a migration to the host.
constexpr std::int32_t ToDevice = 16; ///< A map whose unmap writes back, or a migration to the device.
constexpr std::int32_t HasLocalSize = 32;
constexpr std::int32_t UnseenMemory = 64; ///< An address of no recorded allocation need not be the host's.
} // namespace CommandFlag

/// Describes a command. It is written before the enqueue runs, because the call may overwrite its own wait list. It
/// takes effect when the EnqueueCall that started at the same time succeeds. `code` is an Operation, and `value` holds
/// CommandFlags.
struct CommandRecord {
    RecordHeader header;
    Handle queue;
    Handle source;        ///< For launches, the kernel or the command buffer.
    Handle target;        ///< For an unmap, the mapped pointer.
    std::uint64_t amount; ///< For kernels, the number of dimensions.
};

struct LaunchRecord {
    CommandRecord command;
    std::array<std::uint64_t, 3> globalSize;
    std::array<std::uint64_t, 3> localSize;
};

namespace TransferFlag {
constexpr std::uint16_t HasChecksum = 1;
} // namespace TransferFlag

/// The checksum of a larger upload covers only a sample of it.
constexpr std::uint64_t mostBytesHashedWhole = 4096;

/// Gives the addresses that the command before it reads and writes, once its call has succeeded. A side that is a
/// memory object is 0. `code` holds TransferFlags, and `value` is the checksum of an upload.
struct TransferRecord {
    RecordHeader header;
    Handle source;
    std::uint64_t sourceBytes; ///< Both sizes include the gaps between rows.
    Handle target;
    std::uint64_t targetBytes;
};

/// This is the `code` of a Handles record, which is a header and then handles. Long lists take several records.
enum class HandleList : std::uint16_t {
    WaitList,          ///< The command before the record waits for these events.
    Buffers,           ///< The command before the record uses these buffers.
    Awaited,           ///< The WaitCall after the record waits for these events.
    HostStack,         ///< Before call sites had numbers, the command before the record came from these SiteFrames.
    Signalled,         ///< The command before the record signals this event of the program's, which then stands for it.
    ExecutionWaitList, ///< The events that the lists of the next QueueCall wait for.
    ExecutionSignalled, ///< The event that is signalled once those lists have run.
    Semaphores,         ///< The semaphores that the command before it signals. A wait names them in its wait list.
};

/// Observed is for a queue without device times. Its `startNs` holds the ticks before which it did not start, or 0.
/// Bracketed has the device's times of barriers before and after the command.
enum class Outcome : std::uint16_t { Timed, NoTimes, Failed, Overwritten, Observed, Bracketed };

/// Reports a command's end. `code` is an Outcome, and `value` is the runtime's error. The same command may be reported
/// more than once.
struct CompletionRecord {
    RecordHeader header;
    Handle event;
    Ticks seenFinished;
    std::uint64_t queuedNs; ///< These four are on the device's clock; 0 where the runtime gave none.
    std::uint64_t submittedNs;
    std::uint64_t startNs;
    std::uint64_t endNs;
};

enum class ObjectEvent : std::uint16_t {
    Device,          ///< owner: parent device, detail: DeviceKind
    Queue,           ///< owner: device, detail: QueueFlag
    Program,         ///< detail: ProgramOrigin, size: bytes of binary or IL
    Build,           ///< handle: program, owner: device, detail: 1 if it succeeded, size: ns to add lines
    LinkedInput,     ///< handle: a linked program, owner: one that went into it
    Kernel,          ///< owner: program, detail: 1 if it is older than the collection
    KernelClone,     ///< owner: the original
    Memory,          ///< owner: parent buffer, size: bytes, detail: MemoryKind, pixelBytes
    MemoryFreed,     ///< A pointer allocation ended.
    Mapping,         ///< handle: the pointer that the last map returned. In a pause, owner: its memory object
    UserEvent,       ///< Created.
    UserEventSet,    ///< detail: its status
    CommandBuffer,   ///< owner: its first queue, size: a command buffer that it copies
    RecordedCommand, ///< handle: command buffer, owner: kernel if any, detail: the function that recorded it
    MemoryRetained,
    MemoryReleased,
    MemoryHome,    ///< owner: the only device that can hold it
    LocalArgument, ///< handle: kernel, detail: the argument's index, size: bytes of local memory
    CommandList,   ///< Made or emptied. Commands for it are kept until it is executed. owner: a list that it copies
    EventReset,    ///< It no longer stands for a command.
    UntracedEvent, ///< The event's command was enqueued in a pause.
    ListExecution, ///< It belongs to the QueueCall after it. handle: the list, size: the token of its first command
    HostMemory,    ///< A memory object was made with CL_MEM_USE_HOST_PTR. owner: that pointer
    /// It adds to the KernelResources before it. owner: device, detail: registers or 0, size: bytes spilled
    KernelRegisters,
    ImportedMemory, ///< The allocation belongs to another process.
    DeviceAddress,  ///< handle: a buffer, owner: an address by which kernels may be given it
};

enum class DeviceKind : std::int32_t { Other, Cpu, Gpu, Accelerator };
enum class ProgramOrigin : std::int32_t { Source, Binary, IntermediateLanguage, BuiltIn, Linked, Unseen };
enum class MemoryKind : std::int32_t { Buffer, Image, Pipe, Svm, HostUsm, DeviceUsm, SharedUsm };

namespace QueueFlag {
constexpr std::int32_t OutOfOrder = 1;
constexpr std::int32_t ProfilingRequested = 2;
constexpr std::int32_t HostTimed = 4; ///< It gives no device times, so the host observes its commands.
constexpr std::int32_t NoTimer = 8;   ///< It is HostTimed because its runtime's timestamps come from no clock.
constexpr std::int32_t OnDevice = 16; ///< Kernels enqueue to it.
} // namespace QueueFlag

/// Reports a change to an object. `code` is an ObjectEvent, and `value` is its detail.
struct ObjectRecord {
    RecordHeader header;
    Handle handle;
    Handle owner;
    std::uint64_t size;
    std::uint64_t pixelBytes;
};

/// Holds the resources that a kernel takes on a device. `value` is its SIMD width, or 0.
struct KernelResourcesRecord {
    RecordHeader header;
    Handle kernel;
    Handle device;
    std::int64_t localBytes; ///< This leaves out local arguments. Both sizes are -1 if the runtime did not say.
    std::int64_t privateBytes;
};

enum class TextField : std::uint16_t {
    CommandLine, ///< Arguments, each ended by a NUL.
    ThreadName,
    DeviceFact, ///< Name, a tab, value.
    Source,
    BuildOptions,
    BuildLog,
    KernelName,
    UntracedFunction,
    Module, ///< Path, a NUL, build id in hex.
    Warning,
    DebugInfo,        ///< The text is an ELF file with a program's debug information.
    Rank,             ///< The text is the process's rank in its MPI job, in decimal.
    CountPlan,        ///< Packed, as in count_plan.h. The subject is its number.
    Counts,           ///< Packed LaunchCounts, of the command with that event.
    WhyUncounted,     ///< The text is a clause that says why a kernel was not counted.
    OpenedDriver,     ///< The path of an OpenCL driver that was opened before any loader was being traced.
    ShadowingLibrary, ///< The path of a library whose OpenCL functions the program finds before ours.
    RankCount,        ///< The size of the process's MPI job, in decimal.
    Api,              ///< A packed ApiDescriptor, as in api.h. It comes before the first call of its process image.
    Name,             ///< The name of annotations. They refer to it by this record's subject.
    PythonLine,       ///< A function, a file and a line, with NULs between them. SiteFrames name it as their module.
};

/// Carries a text. `code` is a TextField, and `value` is the number of bytes that follow. `remaining` more come in this
/// thread's next records.
struct TextRecord {
    RecordHeader header;
    Handle subject;
    std::uint64_t remaining;
};

/// Opens a process image: a program between fork or exec and its end. value: the pid.
struct ProcessRecord {
    RecordHeader header;
    std::int32_t parentPid;
    std::uint32_t forkedFromImage; ///< This is 0 after an exec.
};

/// The ring's next records are this thread's. value: the tid.
struct ThreadRecord {
    RecordHeader header;
};

enum class OverheadKind : std::uint16_t { Bookkeeping, WaitingForAgent };

/// Time that the profiler took from the thread. code: OverheadKind, time: its end.
struct OverheadRecord {
    RecordHeader header;
    Ticks start;
};

enum class AnnotationKind : std::uint16_t { Range, Instant, Counter };

/// Something that the program says about itself. code: AnnotationKind, value: how deep a range is nested.
struct AnnotationRecord {
    RecordHeader header; ///< Its time is the end of a range.
    Handle name;
    std::int64_t amount; ///< The ticks at which a range began, or a counter's new value.
};

static_assert(sizeof(AnnotationRecord) == 32 && sizeof(TransferRecord) == 48 && sizeof(SiteFrame) == 16);
static_assert(sizeof(RecordHeader) == 16 && sizeof(CallRecord) == 24 && sizeof(SubjectCallRecord) == 32);
static_assert(sizeof(ArgumentCallRecord) == 48 && sizeof(CommandRecord) == 48 && sizeof(LaunchRecord) == 96);
static_assert(sizeof(CompletionRecord) == 64 && sizeof(ObjectRecord) == 48 && sizeof(TextRecord) == 32);
static_assert(sizeof(ProcessRecord) == 24 && sizeof(OverheadRecord) == 24 && sizeof(KernelResourcesRecord) == 48);

constexpr std::size_t paddedToWords(std::size_t bytes)
{
    return (bytes + wordBytes - 1) / wordBytes * wordBytes;
}

template <typename Record, typename Code = std::uint16_t>
constexpr RecordHeader headerFor(RecordType type, Ticks time, Code code = {}, std::int32_t value = 0,
                                 std::size_t tailBytes = 0)
{
    const auto words = static_cast<std::uint8_t>(paddedToWords(sizeof(Record) + tailBytes) / wordBytes);
    return {type, words, static_cast<std::uint16_t>(code), value, time};
}

} // namespace queuescope::wire
