// Both samplers feed this writer. It follows each process's code mappings, unwinds snapshots, and writes the records.
#pragma once

#include "collector/agent/sampling/python_lines.h"
#include "collector/agent/session/collection_controller.h"
#include "collector/agent/session/stream_writer.h"
#include "collector/format/samples.h"

#include <map>

namespace queuescope::agent {

struct ThreadMoment {
    std::int32_t pid;
    std::int32_t tid;
    std::uint64_t hostNs;
};

struct CodeMapping {
    std::uint64_t start;
    std::uint64_t end;
    std::uint64_t fileOffset;
    std::uint64_t inode;
    std::string path;
};

class SampleWriter {
public:
    SampleWriter(StreamWriter& stream, const CollectionController& controller, bool wantsStacks)
        : m_stream(stream), m_controller(controller), m_wantsStacks(wantsStacks)
    {
    }

    /// Adds a mapping, which replaces whatever was at those addresses.
    void addMapping(std::int32_t pid, const CodeMapping& mapping);
    /// Adds all the mappings that /proc lists now.
    void readMappings(std::int32_t pid);
    void inheritMappings(std::int32_t child, std::int32_t parent) { m_processes[child] = m_processes[parent]; }
    void clearMappings(std::int32_t pid);
    [[nodiscard]] bool isMapped(std::int32_t pid, std::uint64_t address) { return findRegion(pid, address) != nullptr; }

    void writeStack(const ThreadMoment& moment, std::uint64_t cpuNs, const wire::Registers& registers,
                    std::span<const std::byte> stack, const python::Snapshot* python = nullptr);
    [[nodiscard]] bool wantsStackAt(std::uint64_t hostNs) const
    {
        return m_wantsStacks && !m_controller.wasPausedAt(hostNs);
    }
    [[nodiscard]] NativeStack unwind(std::int32_t pid, const wire::Registers& registers,
                                     std::span<const std::byte> stack, Unwinding unwinding);
    void writeBlockedStack(const ThreadMoment& moment, const NativeStack& stack, const python::Snapshot* python);
    [[nodiscard]] bool knowsPythonKey(std::uint64_t key) const { return m_pythonLines.numberOf(key).has_value(); }
    [[nodiscard]] const PythonLines& pythonLines() const { return m_pythonLines; }
    /// Returns a number that no other process has, and that changes when this one's mappings are cleared.
    [[nodiscard]] std::uint64_t imageNumberOf(std::int32_t pid);
    void writeState(const ThreadMoment& moment, wire::ThreadState state);
    /// Records the thread's name, unless it has that name already.
    void writeName(const ThreadMoment& moment, const std::string& name);
    [[nodiscard]] std::string nameOf(std::int32_t tid) { return m_names[tid]; }

    void flush();
    /// Adds the modules that finalising would not find.
    void finish();

private:
    struct Region {
        std::uint64_t start;
        std::uint64_t end;
        std::uint64_t fileOffset;
        CodeModule* module; ///< This is null for code that has no file.
    };

    const Region* findRegion(std::int32_t pid, std::uint64_t address);
    void addRegion(std::int32_t pid, const Region& region);
    void lookForJitCode(const ThreadMoment& moment);
    std::uint32_t numberOf(CodeModule& module);
    /// Returns the frames of both stacks as one, innermost first.
    std::vector<wire::CodeAddress> merge(const NativeStack& stack, const python::Snapshot* python);
    void write(wire::SampleRecordType type, const ThreadMoment& moment, std::uint64_t value,
               std::span<const std::byte> body = {});

    StreamWriter& m_stream;
    const CollectionController& m_controller;
    bool m_wantsStacks;
    std::map<std::pair<std::string, std::uint64_t>, CodeModule> m_modules;
    /// Each process's regions are keyed by their end.
    std::map<std::int32_t, std::map<std::uint64_t, Region>> m_processes;
    std::map<std::int32_t, std::string> m_names;
    std::map<std::int32_t, std::uint64_t> m_nextJitLookNs;
    std::map<std::int32_t, std::uint64_t> m_imageNumbers;
    std::uint64_t m_numberedImages = 0;
    PythonLines m_pythonLines;
    std::uint32_t m_numberedModules = 0;
    std::vector<std::byte> m_pending;
};

} // namespace queuescope::agent
