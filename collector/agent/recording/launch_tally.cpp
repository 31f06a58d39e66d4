#include "collector/agent/recording/launch_tally.h"

#include <algorithm>
#include <numeric>

namespace queuescope::agent {

using namespace wire;

namespace {

/// The choice is made among this many launches, which take 192 MB.
constexpr std::size_t mostLaunches = 4'000'000;
constexpr std::size_t mostKernels = 16;

template <typename Record>
Record recordIn(std::span<const std::byte> bytes)
{
    Record record{};
    std::memcpy(&record, bytes.data(), std::min(bytes.size(), sizeof record));
    return record;
}

/// One process image's launches of one kernel. The count and the time include repeats.
struct LaunchesOfImage {
    std::vector<std::uint64_t> durations;
    std::uint64_t count = 0;
    std::uint64_t timeNs = 0;
};

/// Returns the index of a launch near the median by time, where half of the time goes into shorter launches.
std::size_t typicalAmong(const std::vector<std::uint64_t>& durations)
{
    // A first launch finds cold caches, and often compiles.
    const std::size_t first = durations.size() > 2 ? 1 : 0;
    std::vector<std::uint64_t> sorted(durations.begin() + static_cast<std::ptrdiff_t>(first), durations.end());
    std::ranges::sort(sorted);
    const std::uint64_t half = std::reduce(sorted.begin(), sorted.end()) / 2;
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
        const auto command = recordIn<CommandRecord>(record);
        Enqueue& enqueue = m_enqueueing[ring];
        enqueue = {{image, command.queue}};
        if (static_cast<Operation>(header.code) == Operation::Kernel && m_launches.size() < mostLaunches)
            enqueue.launch = Launch{{image, command.source}, header.time};
    } else if (header.type == RecordType::EnqueueCall) {
        endEnqueue(ring, {image, recordIn<SubjectCallRecord>(record).subject}, header.value == 0);
    } else if (header.type == RecordType::Object) {
        addListEvent(image, recordIn<ObjectRecord>(record));
    } else if (header.type == RecordType::Completion) {
        const auto completion = recordIn<CompletionRecord>(record);
        const auto index = m_unfinished.extract({image, completion.event});
        if (!index || static_cast<Outcome>(header.code) != Outcome::Timed || completion.endNs <= completion.startNs)
            return;
        Launch& launch = m_launches[index.mapped()];
        if (launch.durationNs == 0) {
            launch.durationNs = completion.endNs - completion.startNs;
        } else {
            ++launch.repeats;
            launch.repeatsNs += completion.endNs - completion.startNs;
        }
    }
}

void LaunchTally::endEnqueue(std::uint32_t ring, Object event, bool succeeded)
{
    m_unfinished.erase(event);
    const auto enqueue = m_enqueueing.extract(ring);
    if (!enqueue)
        return;
    std::optional<std::size_t> index;
    if (const std::optional<Launch>& launch = enqueue.mapped().launch) {
        index = m_launches.size();
        m_launches.push_back(*launch);
    }
    const auto list = m_lists.find(enqueue.mapped().queue);
    if (list != m_lists.end() && succeeded)
        list->second.push_back(index);
    else if (index)
        m_unfinished[event] = *index;
}

void LaunchTally::addListEvent(std::uint32_t image, const ObjectRecord& record)
{
    const auto event = static_cast<ObjectEvent>(record.header.code);
    const Object handle(image, record.handle);
    if (event == ObjectEvent::CommandList) {
        const auto original = m_lists.find({image, record.owner});
        m_lists[handle] = original == m_lists.end() ? std::vector<std::optional<std::size_t>>() : original->second;
    } else if (event == ObjectEvent::Queue) {
        m_lists.erase(handle); // An immediate list has got the address of a regular one.
    } else if (const auto list = m_lists.find(handle); event == ObjectEvent::ListExecution && list != m_lists.end()) {
        Handle token = record.size;
        for (const std::optional<std::size_t>& launch : list->second) {
            if (launch)
                m_unfinished[{image, token}] = *launch;
            ++token;
        }
    }
}

std::vector<WantedLaunch> LaunchTally::typicalLaunches(const std::function<bool(const std::string&)>& isChosen) const
{
    std::vector<Launch> launches = m_launches;
    std::ranges::stable_sort(launches, {}, &Launch::time);
    std::map<std::string, std::map<std::uint32_t, LaunchesOfImage>> byKernel;
    for (const Launch& launch : launches) {
        const auto names = m_names.find(launch.kernel);
        if (names == m_names.end())
            continue;
        const auto later = names->second.upper_bound(launch.time);
        if (later == names->second.begin())
            continue;
        LaunchesOfImage& own = byKernel[std::prev(later)->second][launch.kernel.first];
        own.durations.push_back(launch.durationNs);
        own.count += 1 + launch.repeats;
        own.timeNs += launch.durationNs + launch.repeatsNs;
    }
    std::vector<std::pair<std::uint64_t, WantedLaunch>> kernels;
    std::uint64_t whole = 0;
    for (const auto& [name, ofImages] : byKernel) {
        std::uint64_t time = 0;
        for (const auto& entry : ofImages)
            time += entry.second.timeNs;
        const LaunchesOfImage& busiest =
            std::ranges::max_element(ofImages, {}, [](const auto& entry) { return entry.second.timeNs; })->second;
        const std::size_t index = typicalAmong(busiest.durations);
        kernels.emplace_back(time, WantedLaunch{name, index + 1, busiest.count, busiest.durations[index]});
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
