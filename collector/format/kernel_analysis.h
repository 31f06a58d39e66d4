// What the replay of a captured launch found.
#pragma once

#include "collector/format/analysis_kinds.h"
#include "collector/format/capture.h"
#include "collector/format/kernel_trace.h"

namespace queuescope::wire {

/// After its replay, a capture's folder has a packed KernelAnalysis under this name.
constexpr const char* analysisName = "analysis";
/// With this variable set, the helper only times and checks the launch. The collector then instruments it.
constexpr const char* verifyOnlyVariable = "QUEUESCOPE_REPLAY_VERIFY_ONLY";

/// With this one set to the session's folder, the helper traces the launch instead, for the width in the next one. It
/// checks the output unless the third is set, and leaves an analysis that has only the trace.
constexpr const char* traceVariable = "QUEUESCOPE_REPLAY_TRACE";
constexpr const char* simdWidthVariable = "QUEUESCOPE_REPLAY_SIMD_WIDTH";
constexpr const char* outputVariesVariable = "QUEUESCOPE_REPLAY_OUTPUT_VARIES";

/// A line as the device's compiler knows it.
struct CompilerLine {
    std::string path;         ///< It is empty for the text that the program gave to its runtime.
    std::uint32_t number = 0; ///< It follows #line, and is 0 if there is no line.

    static auto membersOf(auto& self) { return std::tie(self.path, self.number); }
    auto operator<=>(const CompilerLine&) const = default;
};

struct KernelInstruction {
    std::uint64_t offset = 0;
    std::string text;
    CompilerLine line;

    static auto membersOf(auto& self) { return std::tie(self.offset, self.text, self.line); }
};

struct StallSamples {
    CompilerLine line;
    StallReason reason = StallReason::Other;
    std::uint64_t count = 0;
    std::uint32_t instruction = 0; ///< It numbers the analysis's instructions from 1, and is 0 if there are none.
    CompilerLine load;             ///< This line asked for the value that was awaited, if that is known.

    static auto membersOf(auto& self)
    {
        return std::tie(self.line, self.reason, self.count, self.instruction, self.load);
    }
};

/// What the device's compiler gave a kernel. Each number is 0 if it is not known.
struct ReplayResources {
    std::uint32_t registers = 0;
    std::uint64_t spillBytes = 0; ///< It is known if the registers are.

    static auto membersOf(auto& self) { return std::tie(self.registers, self.spillBytes); }
};

/// Describes an argument without the memory behind it.
struct ArgumentSummary {
    ArgumentKind kind = ArgumentKind::Value;
    std::string name;
    std::string typeName;
    std::uint64_t bytes = 0; ///< This is the size of the value, or of the memory that the kernel can reach through it.
    std::string value;       ///< It is the text of a number or a vector, and otherwise empty.
    std::uint8_t wasWritten = 0;

    static auto membersOf(auto& self)
    {
        return std::tie(self.kind, self.name, self.typeName, self.bytes, self.value, self.wasWritten);
    }
};

struct KernelAnalysis {
    WantedLaunch wanted;
    LaunchSummary launch;
    ReplayOutput output = ReplayOutput::Failed;
    std::uint64_t replayNs = 0; ///< It is 0 if it was not measured.
    ReplayResources resources;
    LineMethod method = LineMethod::None;
    std::vector<StallSamples> samples;
    std::vector<KernelInstruction> instructions; ///< They are in the order of their offsets.
    std::string whyNoInstructions;               ///< This is a clause. It is set only if there are samples.
    std::string problem;                         ///< This says, as a clause, why there are no samples.
    /// These three are of the replay with clocks, which a kernel without samples gets.
    ReplayOutput instrumentedOutput = ReplayOutput::Failed;
    std::uint64_t instrumentedNs = 0;
    std::int32_t instrumentedPid = 0;
    /// These two are of the replay with counters.
    ReplayOutput countedOutput = ReplayOutput::Failed;
    std::int32_t countedPid = 0;
    std::vector<ArgumentSummary> arguments;
    KernelTrace trace;

    static auto membersOf(auto& self)
    {
        return std::tie(self.wanted, self.launch, self.output, self.replayNs, self.resources, self.method, self.samples,
                        self.instructions, self.whyNoInstructions, self.problem, self.instrumentedOutput,
                        self.instrumentedNs, self.instrumentedPid, self.countedOutput, self.countedPid, self.arguments,
                        self.trace);
    }
};

} // namespace queuescope::wire
