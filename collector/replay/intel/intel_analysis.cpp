#include "collector/replay/intel/intel_analysis.h"

#include "collector/format/require.h"
#include "collector/format/stream.h"
#include "collector/replay/intel/intel_opencl_replay.h"
#include "collector/replay/intel/level_zero_replay.h"
#include "collector/replay/intel/stall_lines.h"
#include "collector/replay/intel/stall_rounds.h"

namespace queuescope::replay {

using namespace wire;

namespace {

std::unique_ptr<IntelReplay> replayOf(const CapturedLaunch& launch, const std::string& folder)
{
    if (launch.api == CapturedApi::LevelZero)
        return std::make_unique<LevelZeroReplay>(launch, folder);
    return std::make_unique<IntelOpenClReplay>(launch, folder);
}

bool hasUnitOfKind(const CapturedLaunch& launch, CodeKind kind)
{
    return std::ranges::any_of(launch.units, [&](const CapturedUnit& unit) { return unit.kind == kind; });
}

/// The compiler optimises as before. It names the source after the last -s.
CapturedLaunch withLineTables(CapturedLaunch launch)
{
    const std::string shown = summaryOf(launch).source;
    for (std::size_t index = 0; index < launch.units.size(); ++index) {
        CapturedUnit& unit = launch.units[index];
        if (unit.kind != CodeKind::Source)
            continue;
        const std::string name = unit.code == shown ? intelSourceName : "<part-" + std::to_string(index + 1) + '>';
        unit.options += " -gline-tables-only -s \"" + name + '"';
    }
    return launch;
}

void requireSameWork(const KernelAnalysis& plain, const KernelAnalysis& withLines)
{
    const std::string consequence = ", so its samples would not be of the same work";
    require(withLines.output != ReplayOutput::Different || plain.output > ReplayOutput::Close,
            "with line tables it gave other results" + consequence);
    const auto [shorter, longer] = std::minmax(plain.replayNs, withLines.replayNs);
    require(longer - shorter <= plain.replayNs / 4 + 20'000,
            "with line tables it took " + std::to_string(withLines.replayNs / 1000) + " µs and not " +
                std::to_string(plain.replayNs / 1000) + consequence);
}

std::string whyNoLineTables(const CapturedLaunch& launch)
{
    if (launch.api == CapturedApi::OpenCl && hasUnitOfKind(launch, CodeKind::Binary)) {
        return "the program gave its runtime a binary without line tables. If it keeps a kernel cache, run it with the "
               "cache off. Build SYCL with -g -O2";
    }
    // DPC++ ignores -gline-tables-only for a GPU, and with -g alone it does not optimise.
    return "it was built without line tables. Build it with -g -O2";
}

/// Returns how large the analysis may be. The agent takes a quarter of a block, once it has added the launch.
std::size_t roomForAnalysis(const CapturedLaunch& launch, const std::string& folder)
{
    constexpr std::size_t mostBytes = maxBlockBytes / 4;
    const std::size_t added = packed(summaryOf(launch)).size() + launch.kernel.size() + folder.size() + 256;
    return mostBytes - std::min(mostBytes, added);
}

} // namespace

void analyseOnIntel(const CapturedLaunch& launch, const std::string& folder, KernelAnalysis& analysis)
{
    std::unique_ptr<IntelReplay> replay = replayOf(launch, folder);
    analysis.resources = replay->resources();
    verify(*replay, launch, folder, analysis);
    if (std::getenv(verifyOnlyVariable))
        return;
    const LevelZeroGpu gpu = replay->gpu();
    const zet_metric_group_handle_t stallGroup = findStallGroup(gpu);
    if (hasUnitOfKind(launch, CodeKind::Source)) {
        replay.reset(); // The GPU may have no room for two copies of the memory.
        replay = replayOf(withLineTables(launch), folder);
        KernelAnalysis withLines;
        verify(*replay, launch, folder, withLines);
        requireSameWork(analysis, withLines);
    }
    const std::vector<CodeSection> code = codeOfKernel(replay->debugElf(), launch.kernel);
    require(hasLines(code), whyNoLineTables(launch));
    StallStream stream(gpu, stallGroup);
    const StallCounts counts = sampleLaunches(stream, code, [&] { replay->run(); });
    analysis.method = LineMethod::EuStallSampling;
    addStallLines(code, counts, gpu.design(), analysis);
    if (packed(analysis).size() > roomForAnalysis(launch, folder))
        dropInstructions(analysis, "it has too many instructions for a result");
}

} // namespace queuescope::replay
