#include "collector/agent/recording/launch_tally.h"

#include <algorithm>
#include <numeric>

namespace queuescope::agent {

using namespace wire;

namespace {

/// Each command uses an event twice. So the choice is made among a million commands, which take 128 MB.
constexpr std::size_t mostEventUses = 2'000'000;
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
    while (records.size() >= sizeof(RecordHeader) && m_eventUses.size() < mostEventUses) {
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
        if (static_cast<Operation>(header.code) == Operation::Kernel)
            enqueue.launch = Launch{{image, command.source}, header.time};
    } else if (header.type == RecordType::EnqueueCall) {
        endEnqueue(ring, {{image, recordIn<SubjectCallRecord>(record).subject}, header.time}, header.value == 0);
    } else if (header.type == RecordType::Object) {
        addListEvent(image, recordIn<ObjectRecord>(record));
    } else if (header.type == RecordType::Completion) {
        const auto completion = recordIn<CompletionRecord>(record);
        if (static_cast<Outcome>(header.code) == Outcome::Timed && completion.endNs > completion.startNs)
            m_eventUses.push_back({{image, completion.event}, header.time, {}, completion.endNs - completion.startNs});
    }
}

void LaunchTally::endEnqueue(std::uint32_t ring, EventUse use, bool succeeded)
{
    const auto enqueue = m_enqueueing.extract(ring);
    if (!enqueue)
        return;
    if (const std::optional<Launch>& launch = enqueue.mapped().launch) {
        use.launch = static_cast<std::uint32_t>(m_launches.size());
        m_launches.push_back(*launch);
    }
    const auto list = m_lists.find(enqueue.mapped().queue);
    if (list != m_lists.end() && succeeded)
        list->second.push_back(use.launch);
    else
        m_eventUses.push_back(use);
}

void LaunchTally::addListEvent(std::uint32_t image, const ObjectRecord& record)
{
    const auto event = static_cast<ObjectEvent>(record.header.code);
    const Object handle(image, record.handle);
    if (event == ObjectEvent::CommandList) {
        const auto original = m_lists.find({image, record.owner});
        m_lists[handle] = original == m_lists.end() ? std::vector<std::optional<std::uint32_t>>() : original->second;
    } else if (event == ObjectEvent::Queue) {
        m_lists.erase(handle); // An immediate list has got the address of a regular one.
    } else if (const auto list = m_lists.find(handle); event == ObjectEvent::ListExecution && list != m_lists.end()) {
        Handle token = record.size;
        for (const std::optional<std::uint32_t>& launch : list->second)
            m_eventUses.push_back({{image, token++}, record.header.time, launch});
    }
}

std::vector<LaunchTally::Launch> LaunchTally::timedLaunches() const
{
    std::vector<Launch> launches = m_launches;
    std::vector<EventUse> uses = m_eventUses;
    std::ranges::sort(uses, {}, [](const EventUse& use) { return std::tuple(use.event, use.time, use.durationNs); });
    // Only the first report after a command counts, as the same one may be reported again.
    for (std::size_t index = 1; index < uses.size(); ++index) {
        const EventUse& command = uses[index - 1];
        const EventUse& report = uses[index];
        if (!command.launch || report.event != command.event || report.durationNs == 0)
            continue;
        Launch& launch = launches[*command.launch];
        if (launch.durationNs == 0) {
            launch.durationNs = report.durationNs;
        } else {
            ++launch.repeats;
            launch.repeatsNs += report.durationNs;
        }
    }
    return launches;
}

std::vector<WantedLaunch> LaunchTally::typicalLaunches(const std::function<bool(const std::string&)>& isChosen) const
{
    std::vector<Launch> launches = timedLaunches();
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
