#include "collector/replay/tracing/extended_launch.h"

#include "collector/format/require.h"
#include "collector/os/files.h"
#include "collector/replay/intel/level_zero_replay.h"
#include "collector/replay/opencl/opencl_replay.h"

#include <filesystem>

namespace queuescope::replay {

using namespace wire;

std::unique_ptr<Replay> replayUnderItsApi(const CapturedLaunch& launch, const std::string& folder)
{
    if (launch.api == CapturedApi::LevelZero)
        return std::make_unique<LevelZeroReplay>(launch, folder);
    return std::make_unique<OpenClReplay>(launch, folder);
}

std::unique_ptr<Replay> runExtended(CapturedLaunch launch, const std::string& folder, std::string_view start,
                                    std::uint64_t bytes)
{
    const auto memory = static_cast<std::uint32_t>(launch.memories.size());
    const bool isLevelZero = launch.api == CapturedApi::LevelZero;
    launch.memories.push_back({isLevelZero ? CapturedMemoryKind::DeviceUsm : CapturedMemoryKind::Buffer, bytes});
    launch.arguments.push_back(
        {.kind = isLevelZero ? ArgumentKind::Pointer : ArgumentKind::Buffer, .memory = memory, .bytes = bytes});
    const std::string input = folder + '/' + inputFileOf(memory);
    const std::unique_ptr<const char, int (*)(const char*)> removal(input.c_str(), std::remove);
    require(os::publishFile(input, start), "its trace could not be written to the result's folder");
    std::filesystem::resize_file(input, bytes);
    std::unique_ptr<Replay> replay = replayUnderItsApi(launch, folder);
    replay->run();
    return replay;
}

} // namespace queuescope::replay
