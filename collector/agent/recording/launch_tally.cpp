#include "collector/agent/recording/launch_tally.h"

#include <algorithm>
#include <numeric>
#include <utility>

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

/// One process image's launches of one build of a kernel. The count and the time include repeats.
struct LaunchesOfImage {
    std::vector<std::uint64_t> durations;
    std::vector<std::uint64_t> items;
    std::vector<std::uint64_t> numbersByName;
    std::vector<Ticks> times;
    std::uint64_t count = 0;
    std::uint64_t timeNs = 0;
};

using LaunchesByBuild = std::map<BuiltKernel, std::map<std::uint32_t, LaunchesOfImage>>;

/// Returns how many process images got to that number of launches by name before any did so with this build.
std::uint64_t imagesBefore(const LaunchesByBuild& all, const BuiltKernel& kernel, std::uint64_t numberByName)
{
    std::vector<std::pair<Ticks, std::size_t>> builds;
    for (auto other = all.lower_bound({kernel.name}); other != all.end() && other->first.name == kernel.name; ++other) {
        for (const auto& [image, own] : other->second) {
            const auto found = std::ranges::lower_bound(own.numbersByName, numberByName);
            if (found != own.numbersByName.end() && *found == numberByName)
                builds.emplace_back(own.times[static_cast<std::size_t>(found - own.numbersByName.begin())],
                                    other->first.build);
        }
    }
    std::ranges::sort(builds);
    const auto first = std::ranges::find(builds, kernel.build, [](const auto& entry) { return entry.second; });
    return static_cast<std::uint64_t>(first - builds.begin());
}

/// A first launch finds cold caches, and often compiles.
std::size_t firstCandidateAmong(const std::vector<std::uint64_t>& durations)
{
    return durations.size() > 2 ? 1 : 0;
}

/// Takes the time from the rare launches that took far longer than all others of their size. One wait for a core can
/// outweigh hundreds of short launches.
void forgetHiccups(LaunchesOfImage& launches)
{
    constexpr std::size_t launchesPerHiccup = 100;
    constexpr std::uint64_t hiccupFactor = 10;
    std::map<std::uint64_t, std::vector<std::uint64_t*>> bySize;
    for (std::size_t index = firstCandidateAmong(launches.durations); index < launches.durations.size(); ++index) {
        if (launches.durations[index] > 0)
            bySize[launches.items[index]].push_back(&launches.durations[index]);
    }
    for (auto& [items, durations] : bySize) {
        if (durations.size() < 2)
            continue;
        std::ranges::sort(durations, std::greater(), [](const std::uint64_t* duration) { return *duration; });
        const std::size_t mostHiccups = 1 + durations.size() / launchesPerHiccup;
        const std::uint64_t longestUsual = *durations[mostHiccups];
        for (std::uint64_t* duration : std::span(durations).first(mostHiccups)) {
            if (*duration > hiccupFactor * longestUsual)
                launches.timeNs -= std::exchange(*duration, 0) - longestUsual;
        }
    }
}

std::uint64_t itemsOfLaunch(const LaunchRecord& launch)
{
    std::uint64_t items = 1;
    for (const std::uint64_t side : launch.globalSize)
        items *= std::max<std::uint64_t>(1, side);
    return items;
}

/// Returns the index of a launch near the median by time, where half of the time goes into shorter launches.
std::size_t typicalAmong(const std::vector<std::uint64_t>& durations)
{
    const std::size_t first = firstCandidateAmong(durations);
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

WantedLaunch typicalLaunchOf(const LaunchesByBuild& all, const BuiltKernel& kernel)
{
    const LaunchesOfImage& busiest =
        std::ranges::max_element(all.at(kernel), {}, [](const auto& entry) { return entry.second.timeNs; })->second;
    const std::size_t index = typicalAmong(busiest.durations);
    return {.kernel = kernel.name,
            .number = index + 1,
            .launches = busiest.count,
            .durationNs = busiest.durations[index],
            .numberByName = busiest.numbersByName[index],
            .earlierProcesses = imagesBefore(all, kernel, busiest.numbersByName[index])};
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
    if (header.type == RecordType::Text && record.size() >= sizeof(TextRecord)) {
        const std::span<const std::byte> text = record.subspan(sizeof(TextRecord));
        m_builds.add(image, recordIn<TextRecord>(record),
                     {reinterpret_cast<const char*>(text.data()), std::min<std::size_t>(text.size(), header.value)});
    } else if (header.type == RecordType::Command) {
        const auto command = recordIn<CommandRecord>(record);
        Enqueue& enqueue = m_enqueueing[ring];
        enqueue = {{image, command.queue}};
        if (static_cast<Operation>(header.code) == Operation::Kernel)
            enqueue.launch =
                Launch{{image, command.source}, header.time, itemsOfLaunch(recordIn<LaunchRecord>(record))};
    } else if (header.type == RecordType::EnqueueCall) {
        endEnqueue(ring, {{image, recordIn<SubjectCallRecord>(record).subject}, header.time}, header.value == 0);
    } else if (header.type == RecordType::Object) {
        m_builds.add(image, recordIn<ObjectRecord>(record));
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
    // A command's completion may be recorded twice, so only the record right after its enqueue counts.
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
    const KernelBuilds::History history = m_builds.history();
    LaunchesByBuild byBuild;
    std::map<std::string, std::map<std::uint32_t, std::uint64_t>> countsByName;
    for (const Launch& launch : launches) {
        const auto meanings = history.find(launch.kernel);
        if (meanings == history.end())
            continue;
        const auto later = meanings->second.upper_bound(launch.time);
        if (later == meanings->second.begin())
            continue;
        const BuiltKernel& kernel = std::prev(later)->second;
        const std::uint32_t image = launch.kernel.first;
        LaunchesOfImage& own = byBuild[kernel][image];
        own.numbersByName.push_back(++countsByName[kernel.name][image]);
        own.times.push_back(launch.time);
        own.durations.push_back(launch.durationNs);
        own.items.push_back(launch.items);
        own.count += 1 + launch.repeats;
        own.timeNs += launch.durationNs + launch.repeatsNs;
    }
    std::vector<std::pair<std::uint64_t, BuiltKernel>> kernels;
    std::uint64_t whole = 0;
    for (auto& [kernel, ofImages] : byBuild) {
        std::uint64_t time = 0;
        for (auto& entry : ofImages) {
            forgetHiccups(entry.second);
            time += entry.second.timeNs;
        }
        kernels.emplace_back(time, kernel);
        whole += time;
    }
    std::ranges::stable_sort(kernels, std::greater(), [](const auto& kernel) { return kernel.first; });
    std::vector<WantedLaunch> wanted;
    std::uint64_t covered = 0;
    for (const auto& [time, kernel] : kernels) {
        const bool matters = covered == 0 || covered < whole - whole / 10;
        if (wanted.size() < mostKernels && (isChosen ? isChosen(kernel.name) : matters))
            wanted.push_back(typicalLaunchOf(byBuild, kernel));
        covered += time;
    }
    return wanted;
}

} // namespace queuescope::agent
