#include "model/import/replay/sample_replay.h"

#include "collector/format/samples.h"
#include "model/store/catalogue/pauses.h"

namespace queuescope {
namespace {

using namespace wire;

/// Returns the length of a CPU-use bucket: one millisecond, or more if the run would have over a million buckets.
Nanoseconds cpuUseBucketOf(const Catalogue& catalogue)
{
    constexpr Nanoseconds million = 1'000'000;
    return std::max(million, catalogue.span().length() / million);
}

/// Visits each sample record of the stream. Returns the number of bytes that could not be parsed.
std::size_t forEachRecord(const RawStream& stream, const Job& job, auto visit)
{
    std::size_t damagedBytes = 0;
    for (const RawBytes& whole : stream.sampleBlocks()) {
        job.throwIfCancelled();
        stream.noteRead(whole);
        RawBytes block = whole;
        while (block.size() >= sizeof(SampleRecordHeader)) {
            const auto header = readAs<SampleRecordHeader>(block);
            if (header.bodyBytes > block.size() - sizeof header)
                break;
            visit(header, block.subspan(sizeof header, header.bodyBytes));
            block = block.subspan(sizeof header + header.bodyBytes);
        }
        const bool mayBeCut = !stream.isComplete() && &whole == &stream.sampleBlocks().back();
        damagedBytes += mayBeCut ? 0 : block.size();
    }
    return damagedBytes;
}

class KernelLaunches {
public:
    struct Launch {
        Nanoseconds start;
        TaskId task;
        QueueId queue;
    };

    /// The launches are listed only when a sample first falls inside a kernel, which never happens for GPU kernels.
    KernelLaunches(const Catalogue& catalogue, const PlacedStream& stream, const CommandStore& commands)
        : m_catalogue(catalogue), m_stream(stream), m_commands(commands)
    {
    }

    /// Returns the launch of the kernel that started last before the time, or its first launch if none had started.
    /// Returns null if the kernel has no launches.
    [[nodiscard]] const Launch* at(std::int32_t pid, const QString& kernel, Nanoseconds time)
    {
        if (!kernel.isEmpty() && !m_areListed) {
            m_areListed = true;
            list();
        }
        const auto found = m_byStart.find({pid, kernel});
        if (found == m_byStart.end())
            return nullptr;
        const std::vector<Launch>& launches = found->second;
        const auto after = std::partition_point(launches.begin(), launches.end(),
                                                [time](const Launch& launch) { return launch.start <= time; });
        return &*(after == launches.begin() ? after : after - 1);
    }

private:
    void list()
    {
        std::unordered_map<std::uint64_t, std::vector<Launch>*> lists;
        m_commands.forEach({}, [&](const ReplayedCommand& command) {
            const ProcessId owner = m_catalogue.queues[command.queue].process;
            const auto [list, isNew] = lists.try_emplace(std::uint64_t{owner.number} << 32 | command.task.number);
            const Process& process = m_catalogue.processes[owner];
            if (const Task& task = m_catalogue.tasks[command.task]; isNew && task.program && m_stream.recorded(process))
                list->second = &m_byStart[{process.pid, task.name}];
            if (list->second)
                list->second->push_back({command.span.start, command.task, command.queue});
        });
        for (auto& entry : m_byStart) {
            std::stable_sort(entry.second.begin(), entry.second.end(),
                             [](const Launch& one, const Launch& other) { return one.start < other.start; });
        }
    }

    const Catalogue& m_catalogue;
    const PlacedStream& m_stream;
    const CommandStore& m_commands;
    bool m_areListed = false;
    std::map<std::pair<std::int32_t, QString>, std::vector<Launch>> m_byStart;
};

/// Holds the sums over all streams.
struct Totals {
    Nanoseconds cpuUseBucket;
    std::map<LocationId, Nanoseconds> selfTimes;
    std::map<Nanoseconds, Nanoseconds> cpuUse; ///< The key is the start time of the bucket.
};

class SampleReplay {
public:
    SampleReplay(const PlacedStream& stream, const CommandStore& commands, StackResolver& stacks, ResultWriter& writer,
                 Totals& totals)
        : m_stream(stream), m_writer(writer), m_catalogue(writer.catalogue()),
          m_span(stream.rank ? stream.span() : m_catalogue.span()), m_pauses(m_catalogue),
          m_launches(m_catalogue, stream, commands), m_stacks(stacks), m_totals(totals)
    {
        for (const Process& process : m_catalogue.processes) {
            if (stream.recorded(process))
                m_processes[process.pid] = m_catalogue.processes.idOf(process);
        }
        for (const Thread& thread : m_catalogue.threads) {
            if (const Process& process = m_catalogue.processes[thread.process]; stream.recorded(process))
                m_threads[{process.pid, thread.tid}].id = m_catalogue.threads.idOf(thread);
        }
    }

    /// Returns how many bytes could not be read.
    std::size_t run(const Job& job)
    {
        const RawStream& stream = *m_stream.raw;
        forEachRecord(stream, job, [this](const SampleRecordHeader& header, RawBytes body) {
            if (header.type == SampleRecordType::ModuleImage)
                m_images[header.value] = body;
        });
        const std::size_t damagedBytes = forEachRecord(
            stream, job, [this](const SampleRecordHeader& header, RawBytes body) { replay(header, body); });
        for (auto& entry : m_threads) {
            changeState(entry.second, ThreadState::Ended, m_span.end);
            if (entry.second.samples)
                entry.second.samples->flush();
            if (entry.second.blockedStacks)
                entry.second.blockedStacks->flush();
            if (entry.second.states)
                entry.second.states->flush();
        }
        return damagedBytes + m_unknownBytes;
    }

private:
    struct SampledThread {
        ThreadId id;
        std::optional<TrackWriter<Sample>> samples;
        std::optional<TrackWriter<Sample>> blockedStacks;
        std::optional<TrackWriter<Bar>> states;
        ThreadState state = ThreadState::Ended;
        Nanoseconds since = 0;
    };

    void replay(const SampleRecordHeader& header, RawBytes body)
    {
        const Nanoseconds time = std::clamp(m_stream.timeOf(header.hostNs), m_span.start, m_span.end);
        switch (header.type) {
        case SampleRecordType::Module:
            m_modules[header.value] = m_stacks.addModule(body, QByteArrayView(m_images[header.value]).toByteArray());
            return;
        case SampleRecordType::ThreadName: {
            Thread& thread = m_catalogue.threads[threadOf(header).id];
            thread.name = QString::fromUtf8(body);
            // Linux truncates thread names, so a process name from a command line is better.
            if (Process& process = m_catalogue.processes[thread.process];
                process.commandLine.isEmpty() && (header.pid == header.tid || process.name.isEmpty()))
                process.name = thread.name;
            return;
        }
        case SampleRecordType::Stack: return addSample(header, body, time);
        case SampleRecordType::BlockedStack: return addBlockedStack(header, body, time);
        case SampleRecordType::PythonLine: m_pythonLines[header.value] = m_stacks.addPythonLine(body); return;
        case SampleRecordType::State:
            return changeState(threadOf(header), static_cast<ThreadState>(header.value), time);
        case SampleRecordType::ModuleImage: return;
        }
        m_unknownBytes += sizeof header + body.size();
    }

    SampledThread& threadOf(const SampleRecordHeader& header)
    {
        SampledThread& thread = m_threads[{header.pid, header.tid}];
        if (!thread.id) {
            ProcessId& process = m_processes[header.pid];
            if (!process)
                process = m_catalogue.processes.add({.pid = header.pid, .rank = m_stream.rank});
            thread.id = m_catalogue.threads.add({process, header.tid});
        }
        return thread;
    }

    std::vector<Location> framesIn(RawBytes body)
    {
        std::vector<Location> frames;
        for (; body.size() >= sizeof(CodeAddress); body = body.subspan(sizeof(CodeAddress))) {
            const std::uint64_t module = readAs<CodeAddress>(body) >> addressBits;
            const std::uint64_t address = codeAddress(0, readAs<CodeAddress>(body));
            frames.push_back(module == pythonModule ? m_pythonLines[address] : Location{m_modules[module], address});
        }
        return frames;
    }

    void addBlockedStack(const SampleRecordHeader& header, RawBytes body, Nanoseconds time)
    {
        const std::vector<Location> frames = framesIn(body);
        if (frames.empty())
            return;
        SampledThread& thread = threadOf(header);
        if (!thread.blockedStacks)
            thread.blockedStacks.emplace(m_writer, Track{.kind = TrackKind::BlockedStacks, .thread = thread.id});
        time = std::max(time, thread.blockedStacks->end());
        thread.blockedStacks->append(Sample{{time, time}, m_stacks.intern(frames)});
    }

    void addSample(const SampleRecordHeader& header, RawBytes body, Nanoseconds time)
    {
        const std::vector<Location> frames = framesIn(body);
        if (frames.empty())
            return;
        SampledThread& thread = threadOf(header);
        if (!thread.samples)
            thread.samples.emplace(m_writer, Track{.kind = TrackKind::Samples, .thread = thread.id});
        const KernelLaunches::Launch* launch = m_launches.at(header.pid, m_stacks.kernelIn(frames), time);
        time = std::max(time, thread.samples->end());
        const Sample sample{
            {time, time},
            m_stacks.intern(frames, launch ? m_catalogue.tasks[launch->task].program : ProgramId()),
            static_cast<Nanoseconds>(std::min<std::uint64_t>(header.value, 1000 * nanosecondsPerSecond)),
            launch ? launch->task : TaskId(),
            launch ? launch->queue : QueueId()};
        m_totals.selfTimes[m_catalogue.stacks[sample.stack].location] += sample.cpuTime;
        thread.samples->append(Sample(sample));
    }

    void changeState(SampledThread& thread, ThreadState state, Nanoseconds time)
    {
        if (state == thread.state)
            return;
        const TimeRange span{thread.since, std::max(time, thread.since)};
        thread.since = span.end;
        const ThreadState before = std::exchange(thread.state, state);
        if (before != ThreadState::Ended)
            m_pauses.forEachCollected(span, [&](const TimeRange& part) { addState(thread, before, part); });
    }

    void addState(SampledThread& thread, ThreadState state, const TimeRange& span)
    {
        if (!thread.states)
            thread.states.emplace(m_writer, Track{.kind = TrackKind::ThreadStates, .thread = thread.id});
        thread.states->append(Bar::single(span, static_cast<std::uint32_t>(state)));
        const Nanoseconds cpuUseBucket = m_totals.cpuUseBucket;
        for (Nanoseconds start = span.start / cpuUseBucket * cpuUseBucket;
             state == ThreadState::Running && start < span.end; start += cpuUseBucket)
            m_totals.cpuUse[start] += span.clippedTo({start, start + cpuUseBucket}).length();
    }

    const PlacedStream& m_stream;
    ResultWriter& m_writer;
    Catalogue& m_catalogue;
    TimeRange m_span;
    Pauses m_pauses;
    KernelLaunches m_launches;
    StackResolver& m_stacks;
    Totals& m_totals;
    std::map<std::uint64_t, ModuleId> m_modules;
    std::map<std::uint64_t, Location> m_pythonLines;
    std::map<std::uint64_t, RawBytes> m_images;
    std::map<std::int32_t, ProcessId> m_processes;
    std::map<std::pair<std::int32_t, std::int32_t>, SampledThread> m_threads;
    std::size_t m_unknownBytes = 0;
};

} // namespace

void replaySamples(std::span<const PlacedStream> streams, const CommandStore& commands, StackResolver& stacks,
                   ResultWriter& writer, Damage& damage, const Job& job)
{
    const auto hasSamples = [](const PlacedStream& stream) { return !stream.raw->sampleBlocks().empty(); };
    if (std::none_of(streams.begin(), streams.end(), hasSamples))
        return;
    Totals totals{cpuUseBucketOf(writer.catalogue())};
    for (const PlacedStream& stream : streams)
        damage[stream.raw->path()] += SampleReplay(stream, commands, stacks, writer, totals).run(job);
    const Nanoseconds end = writer.catalogue().span().end;
    TrackWriter<Bar> use(writer, {TrackKind::CpuUse});
    for (const auto& [start, busy] : totals.cpuUse) {
        Bar bar = Bar::single({start, std::min(start + totals.cpuUseBucket, end)});
        bar.busy = busy;
        use.append(Bar(bar));
    }
    use.flush();
    stacks.addInstructions(totals.selfTimes);
}

} // namespace queuescope
