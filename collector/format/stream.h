// The raw stream that the agent writes and the importer reads: a header, then blocks, appended and never rewritten, so
// that any prefix of a stream is a valid, shorter recording. Little-endian. docs/result-format.md describes it.
#pragma once

#include "collector/format/records.h"

#include <string_view>

namespace queuescope::wire {

constexpr const char* rawFolderName = "raw";
constexpr const char* resultFileName = "result.qscope";
constexpr const char* streamSuffix = ".qsraw";
/// This subfolder of raw/ holds the binaries and sources of a remote run, each under its remote path.
constexpr const char* copiesFolderName = "files";
/// In raw/, a link names the MPI job, and a folder holds all else that its ranks tell each other.
constexpr const char* jobLinkName = "job";
constexpr const char* jobFolderName = "ranks";
/// In raw/, this link names a remote run until all of that run has been fetched.
constexpr const char* remoteLinkName = "remote";

constexpr std::array<char, 8> streamMagic{'Q', 'S', 'C', 'O', 'P', 'R', 'A', 'W'};
constexpr std::uint64_t streamVersion = 5;

struct StreamHeader {
    std::array<char, 8> magic;
    std::uint64_t version;
};

enum class BlockType : std::uint32_t {
    Fact = 1, ///< A key, a NUL, a value. Keys may repeat.
    Clock,    ///< A ClockPair. The first is the start of the collection.
    Records,  ///< Whole records of one ring.
    End,      ///< The agent wrote everything.
    Samples,  ///< Whole records as in samples.h.
    Channel,  ///< A ChannelInfo of metrics.h, whose number is in `ring`. A later one replaces it.
    Readings, ///< ReadingRecords of metrics.h.
};

struct BlockHeader {
    BlockType type;
    std::uint32_t bytes;
    std::uint32_t image;
    std::uint32_t ring;
};

constexpr std::uint32_t maxBlockBytes = 16 << 20;

struct ClockPair {
    Ticks ticks;
    std::uint64_t hostNs;
};

namespace AgentFact {
constexpr std::string_view Analysis = "analysis";
constexpr std::string_view Knob = "knob";
constexpr std::string_view Argument = "argument";
constexpr std::string_view WorkingFolder = "working-folder";
constexpr std::string_view AttachedPid = "attached-pid";
constexpr std::string_view Rank = "rank";
constexpr std::string_view RankCount = "rank-count";
constexpr std::string_view ClockName = "clock-name"; ///< Streams that share a host clock share this name.
constexpr std::string_view IsReferenceClock = "is-reference-clock";
/// Another clock's name, a time on it, and a time on this one that is known to be later, with spaces between.
constexpr std::string_view HeardClock = "heard-clock";
constexpr std::string_view StartedAt = "started-at";
constexpr std::string_view CollectorVersion = "collector-version";
constexpr std::string_view ComputerName = "computer-name";
constexpr std::string_view OperatingSystem = "operating-system";
constexpr std::string_view CpuName = "cpu-name";
constexpr std::string_view LogicalCpus = "logical-cpus";
constexpr std::string_view TickSource = "tick-source";
constexpr std::string_view CallCostPs = "call-cost-ps";
constexpr std::string_view Function = "function"; ///< Before version 5, it named each function in turn.
constexpr std::string_view ExitCode = "exit-code";
constexpr std::string_view ExitSignal = "exit-signal";
constexpr std::string_view Stopped = "stopped";
constexpr std::string_view LeftRunning = "left-running";
/// Pauses, resumes and marks count from the start, and repeat for each one.
constexpr std::string_view PausedAtNs = "paused-at-ns";
constexpr std::string_view ResumedAtNs = "resumed-at-ns";
constexpr std::string_view MarkAtNs = "mark-at-ns";
constexpr std::string_view CpuTimeNs = "cpu-time-ns";
/// Other programs had this much time on the CPUs that the program may use, of which there are UsableCpus.
constexpr std::string_view OthersCpuTimeNs = "others-cpu-time-ns";
constexpr std::string_view UsableCpus = "usable-cpus";
constexpr std::string_view GpuDriver = "gpu-driver"; ///< It names the kernel driver of a GPU that the user may open.
constexpr std::string_view LostRecords = "lost-records";
constexpr std::string_view AgentCpuTimeNs = "agent-cpu-time-ns";
constexpr std::string_view AgentPeakBytes = "agent-peak-bytes";
constexpr std::string_view InjectedPrograms = "injected-programs";
constexpr std::string_view Sampler = "sampler";
constexpr std::string_view WhyNoPerfEvents = "why-no-perf-events";
constexpr std::string_view StackCopyBytes = "stack-copy-bytes"; ///< A sample holds at most this much stack.
constexpr std::string_view LostSamples = "lost-samples";
/// Divides a stream: what follows is of a second run, which counted kernels or captured launches.
constexpr std::string_view CountedRun = "counted-run";
/// A device's identity, a tab, and what queuescope-roofs said of it.
constexpr std::string_view Roofs = "roofs";
constexpr std::string_view KernelAnalysis = "kernel-analysis"; ///< It is packed, and written in hex.
constexpr std::string_view Warning = "warning";
} // namespace AgentFact

} // namespace queuescope::wire
