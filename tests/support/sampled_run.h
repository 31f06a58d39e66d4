// Writes the result of a run that never happened and has only samples, in any number of processes.
#pragma once

#include "collector/format/samples.h"
#include "model/store/result.h"
#include "model/store/result_writer.h"

#include <map>

namespace queuescope::test {

class SampledRun {
public:
    static constexpr Nanoseconds interval = 2'000'000;

    explicit SampledRun(const QString& file) : m_writer(file), m_catalogue(m_writer.catalogue())
    {
        m_file = m_catalogue.sourceFiles.add({"/home/user/app.cpp", m_catalogue.sources.add({QString(100, '\n')})});
    }

    /// Later events are of the main thread of a new process.
    void startProcess(const QString& name)
    {
        m_process = m_catalogue.processes.add({.pid = m_nextId, .name = name});
        startThread(name);
    }
    /// Later events are of a new thread of the last process.
    void startThread(const QString& name)
    {
        flush();
        m_thread = m_catalogue.threads.add({m_process, m_nextId++, name});
    }

    /// Returns the stack of these functions, outermost first. "f@libc.so.6" is in a library, and any other is the
    /// program's own, at the line of its depth. One whose name ends in "kernel" is a kernel.
    StackId stack(const QStringList& functions)
    {
        StackId caller;
        std::int32_t line = 0;
        for (const QString& function : functions) {
            const bool isOwn = !function.contains('@');
            const QString path = isOwn ? "/home/user/app" : "/usr/lib/" + function.section('@', 1);
            if (!m_modules.contains(path))
                m_modules[path] = m_catalogue.modules.add({path});
            if (!m_symbols.contains(function))
                m_symbols[function] = m_catalogue.symbols.add(
                    {function.section('@', 0, 0), m_modules[path], function.endsWith("kernel")});
            const LocationId location = m_catalogue.locations.add({m_modules[path], m_catalogue.locations.size()});
            m_catalogue.frames.add({location, m_symbols[function], isOwn ? m_file : SourceFileId(), ++line});
            caller = m_catalogue.stacks.add({caller, location});
        }
        return caller;
    }

    /// A result lists every function of its APIs, whether or not it was called.
    void addApiFunction(const QString& name) { m_catalogue.functions.add({name}); }

    void addState(const TimeRange& span, wire::ThreadState state)
    {
        trackOf(m_states, TrackKind::ThreadStates).append(Bar::single(span, static_cast<std::uint32_t>(state)));
    }
    void addSample(Nanoseconds time, StackId stack)
    {
        trackOf(m_samples, TrackKind::Samples).append({{time, time}, stack, interval});
    }
    /// The thread runs in that stack, and is sampled after each interval.
    void run(const TimeRange& span, StackId stack)
    {
        addState(span, wire::ThreadState::Running);
        for (Nanoseconds time = span.start + interval; time <= span.end; time += interval)
            addSample(time, stack);
    }
    void block(const TimeRange& span, StackId stack)
    {
        addState(span, wire::ThreadState::Blocked);
        trackOf(m_blocked, TrackKind::BlockedStacks).append({{span.start + interval, span.start + interval}, stack});
    }

    [[nodiscard]] ResultPointer finalize(Nanoseconds elapsed)
    {
        flush();
        m_catalogue.addFact(Fact::ElapsedNs, elapsed);
        m_writer.commit();
        return std::make_shared<const Result>(m_writer.path());
    }

private:
    template <typename Event>
    TrackWriter<Event>& trackOf(std::optional<TrackWriter<Event>>& track, TrackKind kind)
    {
        if (!track)
            track.emplace(m_writer, Track{.kind = kind, .thread = m_thread});
        return *track;
    }
    void flush()
    {
        const auto close = [](auto& track) {
            if (track)
                track->flush();
            track.reset();
        };
        close(m_states);
        close(m_samples);
        close(m_blocked);
    }

    ResultWriter m_writer;
    Catalogue& m_catalogue;
    SourceFileId m_file;
    std::map<QString, ModuleId> m_modules;
    std::map<QString, SymbolId> m_symbols;
    std::int32_t m_nextId = 100;
    ProcessId m_process;
    ThreadId m_thread;
    std::optional<TrackWriter<Bar>> m_states;
    std::optional<TrackWriter<Sample>> m_samples;
    std::optional<TrackWriter<Sample>> m_blocked;
};

} // namespace queuescope::test
