#include "collector/replay/tracing/traced_program.h"

#include "collector/format/require.h"
#include "collector/format/variant.h"
#include "collector/ipc/rewriter_client.h"
#include "collector/replay/tracing/extended_launch.h"

namespace queuescope::replay {

using namespace wire;

namespace {

std::string answersToProbe(const CompilationUnit& unit, const CapturedLaunch& launch, const std::string& folder)
{
    const CapturedLaunch probe{.kernel = probeKernelName,
                               .device = launch.device,
                               .units = {{.code = unit.probe, .options = unit.options}},
                               .offset = {0},
                               .globalSize = {1},
                               .localSize = {1}};
    return runExtended(probe, folder, "", probeBytes)->contentsOf(0).c_str();
}

/// The events need registers, and NVIDIA's compiler does not know how large the work-group will be.
std::string registerLimitFor(const LaneLayout& lanes)
{
    const std::uint64_t registersOfGroup = 65536;
    return " -cl-nv-maxrregcount=" +
           std::to_string(std::min(255UL, registersOfGroup / std::bit_ceil(itemsIn(lanes.groupSize))));
}

} // namespace

TracedProgram tracedProgramOf(const CapturedLaunch& launch, const LaneLayout& lanes, const std::string& session)
{
    const auto ask = [&](const Rewrite& request) { return answerOfRewriter(session, request, [] { return true; }); };
    const auto runProbe = [&](const CompilationUnit& unit) { return answersToProbe(unit, launch, session); };
    Rewrite request{.step = Rewrite::Step::AddTracing, .isCpu = lanes.isCpu, .takesPtx = lanes.isNvidia};
    for (const CapturedUnit& unit : launch.units) {
        require(unit.kind != CodeKind::Binary, "the program gave its runtime a binary, not source. If it keeps a "
                                               "kernel cache, run it with the cache off");
        require(unit.kind == launch.units.front().kind, "it is linked from both source and SPIR-V");
        CompilationUnit source{unit.code, unit.kind == CodeKind::Spirv, unit.options};
        for (const EmbeddedHeader& header : unit.headers)
            source.files.push_back({header.name, header.text});
        request.units.push_back(source.isSpirv ? source : expanded(source, launch.workingFolder, ask, runProbe));
    }
    Rewrite answer = ask(request);
    require(answer.problem.empty(), answer.problem);
    for (const PlannedKernel& kernel : answer.plan.kernels)
        require(kernel.name != launch.kernel || kernel.problem.empty(), kernel.problem);
    TracedProgram program{launch.units, std::move(answer.sites), std::move(answer.plan.files)};
    for (std::size_t index = 0; index < program.units.size(); ++index) {
        CapturedUnit& unit = program.units[index];
        unit.code = std::move(answer.units.at(index).text);
        unit.headers.clear();
        // Our code uses Clang's extensions, whose warnings must not become errors.
        if (unit.kind == CodeKind::Source)
            unit.options += " -w" + (lanes.isNvidia ? registerLimitFor(lanes) : "");
    }
    return program;
}

} // namespace queuescope::replay
