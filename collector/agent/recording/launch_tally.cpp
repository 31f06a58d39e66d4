#include "collector/agent/recording/launch_tally.h"

#include <algorithm>
#include <numeric>

namespace queuescope::agent {

using namespace wire;

namespace {

/// The choice is made among this many launches, which take 128 MB.
constexpr std::size_t mostLaunches = 4'000'000;
constexpr std::size_t mostKernels = 16;

template <typename Record>
Record recordIn(std::span<const std::byte> bytes)
{
    Record record{};
    std::memcpy(&record, bytes.data(), std::min(bytes.size(), sizeof record));
    return record;
}

std::uint64_t sumOf(const std::vector<std::uint64_t>& durations)
{
    return std::reduce(durations.begin(), durations.end());
}

/// Returns the index of a launch near the median by time, where half of the time goes into shorter launches.
std::size_t typicalAmong(const std::vector<std::uint64_t>& durations)
{
    // A first launch finds cold caches, and often compiles.
    const std::size_t first = durations.size() > 2 ? 1 : 0;
    std::vector<std::uint64_t> sorted(durations.begin() + static_cast<std::ptrdiff_t>(first), durations.end());
    std::ranges::sort(sorted);
    const std::uint64_t half = sumOf(sorted) / 2;
    std::size_t middle = 0;
    for (std::uint64_t sum = sorted.front(); sum < half; sum += sorted[middle])
        ++middle;
    // An early launch is the likeliest to happen in the second run too.
    const std::uint64_t median = sorted[middle];
    std::size_t index = first;
    while (std::max(durations[index], median) - std::min(durations[index], median) > median / 20)
        ++index;
    return index;
}

} // namespace

void LaunchTally::add(std::uint32_t image, std::uint32_t ring, std::span<const std::byte> records)
{
    while (records.size() >= sizeof(RecordHeader)) {
        const std::size_t bytes = recordIn<RecordHeader>(records).words * wordBytes;
        if (bytes == 0 || bytes > records.size())
            return;
        addRecord(image, ring, records.first(bytes));
        records = records.subspan(bytes);
    }
}

void LaunchTally::addRecord(std::uint32_t image, std::uint32_t ring, std::span<const std::byte> record)
{
    const auto header = recordIn<RecordHeader>(record);
    if (header.type == RecordType::Text && static_cast<TextField>(header.code) == TextField::KernelName &&
        record.size() > sizeof(TextRecord)) {
        const std::span<const std::byte> text = record.subspan(sizeof(TextRecord));
        m_names[{image, recordIn<TextRecord>(record).subject}][header.time].append(
            reinterpret_cast<const char*>(text.data()), std::min<std::size_t>(text.size(), header.value));
    } else if (header.type == RecordType::Command) {
        m_enqueueing.erase(ring);
        if (static_cast<Operation>(header.code) == Operation::Kernel && m_launches.size() < mostLaunches)
            m_enqueueing[ring] = {{image, recordIn<CommandRecord>(record).source}, header.time};
    } else if (header.type == RecordType::EnqueueCall) {
        const Object event(image, recordIn<SubjectCallRecord>(record).subject);
        m_unfinished.erase(event);
        if (const auto launch = m_enqueueing.extract(ring)) {
            m_unfinished[event] = m_launches.size();
            m_launches.push_back(launch.mapped());
        }
    } else if (header.type == RecordType::Completion) {
        const auto completion = recordIn<CompletionRecord>(record);
        const auto launch = m_unfinished.extract({image, completion.event});
        if (launch && static_cast<Outcome>(header.code) == Outcome::Timed && completion.endNs > completion.startNs)
            m_launches[launch.mapped()].durationNs = completion.endNs - completion.startNs;
    }
}

std::vector<WantedLaunch> LaunchTally::typicalLaunches(const std::function<bool(const std::string&)>& isChosen) const
{
    std::vector<Launch> launches = m_launches;
    std::ranges::stable_sort(launches, {}, &Launch::time);
    std::map<std::string, std::map<std::uint32_t, std::vector<std::uint64_t>>> durations;
    for (const Launch& launch : launches) {
        const auto names = m_names.find(launch.kernel);
        if (names == m_names.end())
            continue;
        if (const auto later = names->second.upper_bound(launch.time); later != names->second.begin())
            durations[std::prev(later)->second][launch.kernel.first].push_back(launch.durationNs);
    }
    std::vector<std::pair<std::uint64_t, WantedLaunch>> kernels;
    std::uint64_t whole = 0;
    for (const auto& [name, ofImages] : durations) {
        std::uint64_t time = 0;
        for (const auto& entry : ofImages)
            time += sumOf(entry.second);
        const std::vector<std::uint64_t>& busiest =
            std::ranges::max_element(ofImages, {}, [](const auto& entry) { return sumOf(entry.second); })->second;
        const std::size_t index = typicalAmong(busiest);
        kernels.emplace_back(time, WantedLaunch{name, index + 1, busiest.size(), busiest[index]});
        whole += time;
    }
    std::ranges::stable_sort(kernels, std::greater(), [](const auto& kernel) { return kernel.first; });
    std::vector<WantedLaunch> wanted;
    std::uint64_t covered = 0;
    for (const auto& [time, launch] : kernels) {
        const bool matters = covered == 0 || covered < whole - whole / 10;
        if (wanted.size() < mostKernels && (isChosen ? isChosen(launch.kernel) : matters))
            wanted.push_back(launch);
        covered += time;
    }
    return wanted;
}

} // namespace queuescope::agent
