// Defines the catalogue: the entities of a result that are few enough to be held in memory. The numbers of every enum
// here are part of the file format.
#pragma once

#include "collector/format/analysis_kinds.h"
#include "collector/format/count_plan.h"
#include "collector/format/metrics.h"
#include "collector/format/request.h"
#include "collector/format/site_figures.h"
#include "model/store/catalogue/apis.h"
#include "model/store/catalogue/facts.h"
#include "model/store/catalogue/ids.h"
#include "model/store/catalogue/tracks.h"
#include "model/time_range.h"

#include <QStringList>
#include <optional>
#include <set>

namespace queuescope {

/// A machine of an MPI job.
struct Host {
    QString name;
    /// Bounds the error against the job's reference clock. It is empty if the clock could not be aligned.
    std::optional<Nanoseconds> clockError;
};

/// A rank of an MPI job. Unless the rank had an agent of its own, only its number is known.
struct JobRank {
    std::int32_t number = 0;
    HostId host;
    std::optional<Nanoseconds> elapsed;
    std::optional<Nanoseconds> cpuTime;
    std::optional<std::int64_t> exitCode;
    std::optional<std::int64_t> exitSignal;
};

struct Process {
    std::int32_t pid = 0;
    std::int32_t parentPid = 0;
    QString name;
    QString commandLine;
    RankId rank;
};

struct Thread {
    ProcessId process;
    std::int32_t tid = 0;
    QString name;
};

struct Device {
    QString name; ///< The name is unique within the result.
    wire::DeviceKind kind = wire::DeviceKind::Other;
    DeviceId parent;
    std::optional<Nanoseconds> clockError;
    HostId host;
};

struct DeviceFact {
    DeviceId device;
    QString name;
    QString value;
};

enum class QueueRole {
    Host,           ///< The host enqueues to it.
    OnDevice,       ///< Kernels enqueue to it. Their times include those of the kernels that they enqueued.
    BufferCreation, ///< The program did not make it. It holds the copies of CL_MEM_COPY_HOST_PTR, timed by their calls.
};

/// Says what is wrong with the timestamps that a queue's runtime reports.
enum class TimingFlaw {
    None,
    NoTimer,             ///< The timestamps do not come from a clock.
    BatchTimes,          ///< Every command of a batch gets the timestamps of the whole batch.
    CommandBufferStarts, ///< A command buffer is said to start when its last command has ended.
    ReusedEvents,        ///< The program reused events too early, so barriers timed their commands.
};

struct Queue {
    ProcessId process;
    DeviceId device;
    bool isOutOfOrder = false;
    bool profilingWasRequested = false;
    /// The queue reports no device times, so its commands have the times that the host observed.
    bool isHostTimed = false;
    QueueRole role = QueueRole::Host;
    TimingFlaw timingFlaw = TimingFlaw::None;

    [[nodiscard]] bool hasApproximateTimes() const
    {
        return isHostTimed || role == QueueRole::BufferCreation || timingFlaw != TimingFlaw::None;
    }
};

struct Source {
    QString text;
};

struct Program {
    ProcessId process;
    wire::ProgramOrigin origin = wire::ProgramOrigin::Source;
    SourceId source;
    std::uint64_t binaryBytes = 0;
    QString name; ///< Only a Level Zero module has a name, which comes from its debug information.
};

struct LinkedInput {
    ProgramId program;
    ProgramId input;
};

struct Build {
    ProgramId program;
    DeviceId device;
    Nanoseconds time = 0;
    bool succeeded = false;
    QString options;
    QString log;
    /// The call ended with a second build of this length, in which the profiler added line information.
    std::optional<Nanoseconds> linesTime;
};

struct Buffer {
    ProcessId process;
    wire::MemoryKind kind = wire::MemoryKind::Buffer;
    std::uint64_t bytes = 0;
    BufferId parent;
    /// The next three describe the call that made it. They are unset if that call was not recorded.
    std::optional<Nanoseconds> createdAt;
    FunctionId createdBy;
    StackId stack;
    std::optional<Nanoseconds> releasedAt;
    /// These sum the bytes of transfers from the host, to the host, and to or from other memory of a device. They are
    /// unset in results from before format 5.
    std::optional<std::int64_t> uploaded;
    std::optional<std::int64_t> downloaded;
    std::optional<std::int64_t> copied;
};

/// The launches of one task that had the buffer as an argument.
struct BufferUse {
    BufferId buffer;
    TaskId task;
    std::int64_t launches = 0;
};

struct UserEvent {
    ThreadId setBy;
    std::optional<Nanoseconds> setAt;
    std::int32_t status = 0;
};

/// Says what a command does. UnknownCopy is a copy whose direction is unknown, as its memory was allocated before an
/// attach.
enum class Activity { Kernel, Upload, Download, DeviceCopy, HostCopy, Fill, Mapping, Synchronization, UnknownCopy };

/// A task holds what commands of one kind have in common, such as all launches of a kernel with one work size.
struct Task {
    QString name;
    Activity activity = Activity::Kernel;
    QString globalSize; ///< It has the form "128 x 8", and is empty for anything but a kernel.
    QString localSize;  ///< It has the form of `globalSize`, and is also empty if the runtime chose the size.
    ProgramId program;
    QString contents; ///< Lists the commands that a command buffer holds.
    /// The SIMD width, local bytes and private bytes are set only for kernels, as their runtime reports them.
    std::optional<std::int64_t> simdWidth;
    std::optional<std::int64_t> localBytes; ///< This is the local memory of one work-group, including local arguments.
    std::optional<std::int64_t> privateBytes;
    SourceFileId file; ///< Debug information says that the kernel is defined in this file, at `line`.
    std::int32_t line = 0;
    /// Holds the options that the kernel's program was built with. For a linked program, those of its parts come first.
    QString buildOptions;
    /// Holds the build options that set this kernel apart from others of the same name. It is empty if all were built
    /// alike, and is computed when the result is read.
    QString variant;
    /// The registers and the spill bytes are per hardware thread, as the runtime reports them.
    std::optional<std::int64_t> registers;
    std::optional<std::int64_t> spillBytes;
};

/// An executable, library or compiled kernel that samples touched.
struct Module {
    QString path;
    QString buildId;
    QString problem; ///< Explains why the module has no symbol names.

    [[nodiscard]] QString name() const { return path.section('/', -1); }
};

/// A function in a module. Code without a symbol gets a placeholder name in brackets.
struct Symbol {
    QString name;
    ModuleId module;
    bool isKernel = false;
};

constexpr const char* unwindingFailedName = "[Unwinding failed]";
constexpr const char* dynamicCodeName = "[Dynamic code]";

struct SourceFile {
    QString path;
    SourceId source; ///< It is null if the file was not found.
    QString note;
    ProgramId program; ///< It is set if this is the source text that the application passed to its runtime.
};

/// A code address in a module. It is stored so that symbols can be resolved again later.
struct Location {
    ModuleId module;
    std::uint64_t address = 0;
};

/// A location has a frame for each inlined call, innermost first, and then one for the enclosing function.
struct Frame {
    LocationId location;
    SymbolId symbol;
    SourceFileId file;
    std::int32_t line = 0;
};

/// A machine instruction. They are stored only for the hottest functions that have source, hottest function first and
/// in address order within each.
struct Instruction {
    ModuleId module;
    std::uint64_t address = 0;
    QString text;
    SourceFileId file;
    std::int32_t line = 0;
};

struct Stack {
    StackId caller;
    LocationId location;
};

/// The name that a program gave to ranges, instants or a counter.
struct Name {
    QString text;
};

/// Consecutive events of one track, stored together.
struct Chunk {
    TrackId track;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::uint32_t eventCount = 0;
    CommandId lowestCommand;
    CommandId highestCommand;

    [[nodiscard]] TimeRange span() const { return {start, end}; }
};

/// A stretch of time with stored totals of the commands that start in it. Each begins where the one before it ends.
struct Period {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

/// Describes one source of metrics for one device.
struct Channel {
    DeviceId device;
    QString source;
    QString problem; ///< Explains why readings are missing, and how to fix that.
    QString note;
};

struct Series {
    ChannelId channel;
    wire::Metric metric = wire::Metric::DeviceBusy;
    TrackId track;
    std::int64_t greatest = 0;

    /// Returns true if the series was sampled, and false if it is computed exactly from the commands.
    [[nodiscard]] bool isSampled() const { return metric > wire::Metric::MemoryAllocated; }
};

/// The counted launches of one kernel and work size on one device, over the whole run.
struct CountedKernel {
    TaskId task; ///< This is one of the tasks that the entry stands for.
    DeviceId device;
    std::int64_t launches = 0;
    std::int64_t uncountedLaunches = 0;
    QString problem; ///< Explains why some launches were not counted, as a clause to put into a sentence.
};

/// One count for one source line, summed over the kernel's counted launches. Every line that has code has an Executions
/// count, even if it is 0.
struct LineCount {
    Id<CountedKernel> kernel;
    SourceFileId file; ///< It is null for code without a source line.
    std::int32_t line = 0;
    wire::CountKind kind = wire::CountKind::Executions;
    std::int64_t value = 0;
};

/// A kernel whose lines were to be timed, in the replay of one launch or with clocks in all its launches.
struct AnalysedKernel {
    TaskId task;
    std::int64_t launch = 0; ///< Its process numbers its `launches` of the kernel from 1. It is 0 without a replay.
    std::int64_t launches = 0;
    std::optional<Nanoseconds> launchTime;
    std::optional<Nanoseconds> replayTime;
    wire::ReplayOutput output = wire::ReplayOutput::Failed;
    QString problem; ///< Explains why it was not sampled or timed, as a clause to put into a sentence.
    wire::LineMethod method = wire::LineMethod::None;
    std::optional<Nanoseconds> instrumentedTime; ///< This is the replay's time with clocks or counters in the kernel.
    QString whyNoInstructions;                   ///< This is a clause too.
    DeviceId device;          ///< The figures hold for the devices of its name. It is null if that is not known.
    std::int64_t capture = 0; ///< This names its folder among the result's captures. It is 0 without a replay.
    /// Its traced sites are modelled for this many lanes. It is 0 if it was not traced.
    std::int64_t modelledWidth = 0;
    std::int64_t tracedGroups = 0;
    QString tracedLocalSize; ///< It has the form of a task's, and is set also if the runtime chose the size.
    QString traceProblem;    ///< This says, as a clause, why it was not traced or what its trace lacks.
};

/// An argument of an analysed kernel's captured launch. Those of one kernel are in order.
struct KernelArgument {
    Id<AnalysedKernel> kernel;
    wire::ArgumentKind kind = wire::ArgumentKind::Value;
    QString name; ///< Both names are empty if the runtime does not give them.
    QString typeName;
    std::int64_t bytes = 0;  ///< This is the size of the value, or of the memory that the kernel can reach through it.
    QString value;           ///< It is set only for a number or a vector whose type is known.
    bool wasWritten = false; ///< The launch changed the memory behind it.
};

/// A place in a traced kernel that its work items reached.
struct TracedSite : wire::SiteFigures {
    Id<AnalysedKernel> kernel;
    SourceFileId file; ///< It is null for code without a source line.
    std::int32_t line = 0;
    wire::SiteKind kind = wire::SiteKind::Step;
    /// This is the access or the condition, with its macros expanded. It is empty for SPIR-V, and may be cut short.
    QString text;
    QString name;           ///< It names the array of an access, or the function of a built-in. A division has "/".
    std::int64_t bytes = 0; ///< This is the size of one work item's access, or of one element of a built-in's value.
};

/// An instruction of a sampled kernel. Those of one kernel are in the order of their offsets.
struct DeviceInstruction {
    Id<AnalysedKernel> kernel;
    std::uint64_t offset = 0;
    QString text;
    SourceFileId file;
    std::int32_t line = 0;
};

/// The samples that found one line or instruction with one reason. With clocks, the count is of the line's ticks.
struct LineSamples {
    Id<AnalysedKernel> kernel;
    SourceFileId file; ///< It is null for code without a source line.
    std::int32_t line = 0;
    wire::StallReason reason = wire::StallReason::Other;
    std::int64_t count = 0;
    Id<DeviceInstruction> instruction;
    SourceFileId loadFile; ///< If it is known which load was awaited, that is in this file, at `loadLine`.
    std::int32_t loadLine = 0;
};

struct Roof {
    DeviceId device;
    wire::RoofKind kind = wire::RoofKind::Fp32;
    std::int64_t rate = 0;
};

/// The name of the DeviceFact that says why a device has no roofs.
constexpr const char* whyNoRoofsFact = "Why No Roofs";

struct Catalogue {
    Entities<RunFact> facts;
    Entities<Host> hosts;
    Entities<JobRank> ranks;
    Entities<Process> processes;
    Entities<Thread> threads;
    Entities<Device> devices;
    Entities<DeviceFact> deviceFacts;
    Entities<Queue> queues;
    Entities<Api> apis;
    Entities<ApiResult> apiResults;
    Entities<ApiFunction> functions;
    Entities<Source> sources;
    Entities<Program> programs;
    Entities<LinkedInput> linkedInputs;
    Entities<Build> builds;
    Entities<Buffer> buffers;
    Entities<BufferUse> bufferUses;
    Entities<UserEvent> userEvents;
    Entities<Task> tasks;
    Entities<Module> modules;
    Entities<Symbol> symbols;
    Entities<SourceFile> sourceFiles;
    Entities<Location> locations;
    Entities<Frame> frames;
    Entities<Stack> stacks;
    Entities<Instruction> instructions;
    Entities<Name> names;
    Entities<Track> tracks;
    Entities<Chunk> chunks;
    Entities<Period> periods;
    Entities<Channel> channels;
    Entities<Series> series;
    Entities<CountedKernel> countedKernels;
    Entities<LineCount> lineCounts;
    Entities<Roof> roofs;
    Entities<AnalysedKernel> analysedKernels;
    Entities<DeviceInstruction> deviceInstructions;
    Entities<LineSamples> lineSamples;
    Entities<KernelArgument> kernelArguments;
    Entities<TracedSite> tracedSites;

    void addFact(std::string_view key, const QString& value);
    void addFact(std::string_view key, std::int64_t value) { addFact(key, QString::number(value)); }
    [[nodiscard]] QStringList allFacts(std::string_view key) const;
    /// Returns the last value recorded for the key, or an empty string.
    [[nodiscard]] QString fact(std::string_view key) const;
    [[nodiscard]] std::optional<std::int64_t> numberFact(std::string_view key) const;
    /// Returns the named property of the device, or an empty string if the device did not report it.
    [[nodiscard]] QString deviceFact(DeviceId device, const char* name) const;
    [[nodiscard]] DeviceId deviceOf(const Series& one) const { return channels[one.channel].device; }
    [[nodiscard]] wire::KnobSettings knobs() const;
    /// Returns true if the run's analysis type has that pass over the program.
    [[nodiscard]] bool hasPass(wire::Pass pass) const;
    [[nodiscard]] bool hasTrace() const { return knobs()[wire::knob::traceApis]; }
    [[nodiscard]] bool hasStacks() const { return knobs()[wire::knob::sampleStacks]; }
    /// A kernel analysis counts the kernels that it can neither sample nor time.
    [[nodiscard]] bool wasCounted() const { return knobs().countsKernels() || !countedKernels.empty(); }
    [[nodiscard]] bool wasImported() const { return !fact(Fact::ImportedFrom).isEmpty(); }
    [[nodiscard]] bool wasAttached() const { return numberFact(Fact::AttachedPid).has_value(); }
    [[nodiscard]] HostId hostOf(ProcessId process) const
    {
        return processes[process].rank ? ranks[processes[process].rank].host : HostId();
    }
    [[nodiscard]] TimeRange span() const { return {0, numberFact(Fact::ElapsedNs).value_or(0)}; }
};

/// Returns the program's source, or an empty string if it has none. For a linked program, it joins the sources of its
/// parts.
[[nodiscard]] QString sourceTextOf(const Catalogue& catalogue, ProgramId program);
/// Returns a text such as "Rank 3" or "Ranks 0-2, 5".
[[nodiscard]] QString nameOfRanks(const std::set<int>& numbers);

} // namespace queuescope
