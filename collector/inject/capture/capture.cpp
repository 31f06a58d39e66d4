#include "collector/inject/capture/capture.h"

#include "collector/format/require.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/rewriter.h"

#include <filesystem>
#include <sys/resource.h>

namespace queuescope::inject {

using namespace wire;

namespace {

/// Each allocation takes up to two files, and two copies by the device.
constexpr std::size_t mostMemories = 4096;

struct WantedLaunches {
    std::mutex mutex;
    std::optional<std::vector<WantedLaunch>> all;
    std::map<std::string, std::uint64_t> seen;
};

/// Passing the limit would raise SIGXFSZ.
bool fitsInAFile(std::uint64_t bytes)
{
    rlimit fileSize{};
    return getrlimit(RLIMIT_FSIZE, &fileSize) == 0 && bytes <= fileSize.rlim_cur;
}

/// Returns how many processes have been at this wanted launch before this one.
std::uint64_t takeTurn(std::ptrdiff_t launch)
{
    const std::string prefix = liveSession() + "/turn-" + std::to_string(launch) + '-';
    std::uint64_t turn = 0;
    std::error_code error;
    while (!std::filesystem::create_directory(prefix + std::to_string(turn), error) && !error)
        ++turn;
    return turn;
}

} // namespace

std::optional<WantedLaunch> claimIfWanted(const std::string& kernel)
{
    auto& launches = processWide<WantedLaunches>();
    const std::lock_guard lock(launches.mutex);
    if (!launches.all) {
        launches.all = unpacked<std::vector<WantedLaunch>>(os::contentsOf(liveSession() + '/' + wantedLaunchesName))
                           .value_or(std::vector<WantedLaunch>());
    }
    const std::vector<WantedLaunch>& all = *launches.all;
    if (std::ranges::find(all, kernel, &WantedLaunch::kernel) == all.end())
        return std::nullopt;
    const auto isAtThisLaunch = [&kernel, number = ++launches.seen[kernel]](const WantedLaunch& launch) {
        return launch.kernel == kernel && launch.numberByName == number;
    };
    const auto first = std::ranges::find_if(all, isAtThisLaunch);
    if (first == all.end())
        return std::nullopt;
    const std::uint64_t turn = takeTurn(first - all.begin());
    const auto wanted = std::ranges::find_if(
        all, [&](const WantedLaunch& launch) { return isAtThisLaunch(launch) && launch.earlierProcesses == turn; });
    if (wanted == all.end())
        return std::nullopt;
    std::error_code error;
    return std::filesystem::create_directory(wanted->folder, error) ? std::optional(*wanted) : std::nullopt;
}

Capture::Capture(WantedLaunch wanted, CapturedApi api, const void* context)
    : m_wanted(std::move(wanted)), m_launch{.api = api, .kernel = m_wanted.kernel}, m_context(context)
{
}

bool Capture::attempt(const std::function<void()>& step) noexcept
try {
    if (m_hasFailed)
        return false;
    const os::ErrnoGuard errnoGuard;
    try {
        step();
    } catch (const std::exception& error) {
        m_hasFailed = true;
        m_launch.problem = error.what();
        publish();
    }
    return !m_hasFailed;
} catch (const std::bad_alloc&) {
    return false; // The agent reports a capture without its description as cut short.
}

std::uint32_t Capture::addMemory(const CapturedMemory& memory)
{
    m_bytes += memory.bytes;
    require(m_bytes <= mostCapturedBytes, "its memory has at least " + std::to_string(m_bytes >> 20) +
                                              " MiB, and the limit is " + std::to_string(mostCapturedBytes >> 20));
    require(m_launch.memories.size() < mostMemories,
            "it reaches more than the limit of " + std::to_string(mostMemories) + " allocations");
    require(fitsInAFile(memory.bytes), "a buffer is larger than the files that the program may write");
    m_launch.memories.push_back(memory);
    return static_cast<std::uint32_t>(m_launch.memories.size() - 1);
}

std::uint32_t Capture::addAllocation(const KnownAllocation& allocation)
{
    if (const auto found = m_memoryAt.find(allocation.address); found != m_memoryAt.end())
        return found->second;
    if (allocation.problem)
        throw std::runtime_error(allocation.problem);
    const std::uint32_t memory = addMemory(allocation);
    m_memoryAt[allocation.address] = memory;
    return memory;
}

std::optional<CapturedArgument> Capture::pointerArgument(std::uint64_t address)
{
    const LockedAllocations allocations = lockAllocations();
    const auto* entry = rangeWith(allocations.ranges, address);
    if (!entry)
        return std::nullopt;
    require(entry->second.context == m_context, "it takes memory of another context, which cannot be captured");
    const std::uint64_t offset = address - entry->first;
    return CapturedArgument{.kind = ArgumentKind::Pointer,
                            .memory = addAllocation(entry->second),
                            .offset = offset,
                            .bytes = entry->second.bytes - offset};
}

void Capture::followPointers(std::string_view contents)
{
    const LockedAllocations allocations = lockAllocations();
    forEachPointer(contents, allocations.ranges, [this](std::size_t, const KnownAllocation& allocation, std::uint64_t) {
        if (allocation.context != m_context)
            return;
        addAllocation(allocation);
        m_launch.hasNestedPointers = true;
    });
}

void Capture::saveInputs()
{
    // The list grows as pointers are found.
    for (std::uint32_t memory = 0; memory < m_launch.memories.size(); ++memory) {
        const std::optional<std::size_t> hash = save(memory, Moment::Before);
        if (!hash)
            throw std::runtime_error("the program freed some of its memory during the capture");
        m_inputHashes.push_back(*hash);
    }
}

void Capture::saveOutputs()
{
    for (std::uint32_t memory = 0; memory < m_launch.memories.size(); ++memory) {
        // A left-over pointer may have led to an allocation that another thread has freed since.
        if (const std::optional<std::size_t> hash = save(memory, Moment::After); !hash || hash == m_inputHashes[memory])
            std::remove((m_wanted.folder + '/' + outputFileOf(memory)).c_str());
    }
    noteUsedDevice(m_launch.device);
    publish();
}

std::optional<std::size_t> Capture::save(std::uint32_t memory, Moment moment)
{
    const CapturedMemory captured = m_launch.memories[memory];
    const std::string name = moment == Moment::Before ? inputFileOf(memory) : outputFileOf(memory);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        std::fopen((m_wanted.folder + '/' + name).c_str(), "wbe"), std::fclose);
    std::string piece(std::min<std::uint64_t>(captured.bytes, pieceBytes), '\0');
    std::size_t hash = 0;
    for (std::uint64_t done = 0; done < captured.bytes; done += piece.size()) {
        piece.resize(std::min<std::uint64_t>(piece.size(), captured.bytes - done));
        AllocationHold hold = holdAllocation(m_context, captured, patienceNs());
        if (captured.address != 0 && !hold)
            return std::nullopt;
        read(memory, done, piece, hold);
        hold.reset();
        if (!file || std::fwrite(piece.data(), piece.size(), 1, file.get()) != 1 || std::fflush(file.get()) != 0)
            throw std::runtime_error("its memory could not be saved: " + std::string(std::strerror(errno)));
        if (moment == Moment::Before && captured.kind != CapturedMemoryKind::Image)
            followPointers(piece);
        hash = hash * 31 + std::hash<std::string>()(piece);
    }
    return hash;
}

void Capture::publish() const
{
    if (const std::string bytes = packed(m_launch); fitsInAFile(bytes.size()))
        os::publishFile(m_wanted.folder + '/' + capturedLaunchName, bytes);
}

} // namespace queuescope::inject
