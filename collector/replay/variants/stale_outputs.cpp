#include "collector/replay/variants/stale_outputs.h"

#include "collector/format/require.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/variants/variant_replay.h"

#include <filesystem>

namespace queuescope::replay {

using namespace wire;
namespace fs = std::filesystem;

namespace {

/// Returns the memories in which the latest launch left the contents that the folder expects.
std::vector<std::uint32_t> rightMemoriesOf(const VariantReplay& replay, std::size_t count, const std::string& folder)
{
    std::vector<std::uint32_t> right;
    for (std::uint32_t memory = 0; memory < count; ++memory) {
        if (replay.contentsOf(memory) == os::contentsOf(expectedFileOf(folder, memory)))
            right.push_back(memory);
    }
    return right;
}

/// The file takes the place of a link, so the capture itself stays as it is.
void replaceInput(const std::string& folder, std::uint32_t memory, const std::string& contents)
{
    require(os::publishFile(folder + '/' + inputFileOf(memory), contents), "there is no room in " + folder);
}

/// Returns the contents without the bytes that the kernel has written too, starting from zeros.
std::string withoutWrittenBytes(std::string contents, const std::string& written)
{
    for (std::size_t index = 0; index < contents.size(); ++index) {
        if (written[index] == contents[index])
            contents[index] = '\0';
    }
    return contents;
}

} // namespace

void clearStaleOutputs(VariantJob job, Progress& progress)
{
    // The trials have a folder of their own, as one of them may crash.
    const std::string shared = job.folder;
    job.folder += "-trials";
    fs::remove_all(job.folder);
    fs::copy(shared, job.folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    for (CapturedUnit& unit : job.launch.units)
        unit.options += unit.kind == CodeKind::Source ? " -cl-kernel-arg-info" : "";
    progress.answer.neededInputs = job.neededInputs;
    VariantReplay replay(job, progress);
    const std::size_t count = job.launch.memories.size();
    std::optional<std::vector<std::uint32_t>> usuallyRight;
    // Outputs tend to come last, and zeros in an input may crash the kernel.
    for (auto index = static_cast<std::uint32_t>(job.launch.arguments.size()); index-- > 0;) {
        const std::uint32_t memory = job.launch.arguments[index].memory;
        const fs::path output = fs::path(shared) / outputFileOf(memory);
        if (!reachesMemory(job.launch.arguments[index]) || replay.isReadOnly(index) || fs::exists(output))
            continue;
        if (std::ranges::count(job.neededInputs, memory) > 0)
            continue;
        if (!usuallyRight) {
            replay.run();
            usuallyRight = rightMemoriesOf(replay, count, shared);
        }
        const auto runOn = [&](const std::string& input) {
            replaceInput(job.folder, memory, input);
            progress.answer.neededInputs.push_back(memory);
            replay.run();
            progress.answer.neededInputs.pop_back();
        };
        const std::string stale = inputOf(job.launch, shared, memory);
        runOn(std::string(stale.size(), '\0'));
        const std::string cleared = withoutWrittenBytes(stale, replay.contentsOf(memory));
        if (cleared != stale)
            runOn(cleared);
        if (cleared != stale && std::ranges::includes(rightMemoriesOf(replay, count, shared), *usuallyRight)) {
            fs::copy_symlink(fs::path(shared) / inputFileOf(memory), output);
            replaceInput(shared, memory, cleared);
        } else {
            replaceInput(job.folder, memory, stale);
        }
    }
}

} // namespace queuescope::replay
