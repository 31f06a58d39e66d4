#include "collector/agent/sampling/sample_writer.h"

#include "collector/agent/sampling/unwinding/jit_code.h"
#include "collector/os/linux/proc_files.h"
#include "collector/python/interleaving.h"

#include <set>

namespace queuescope::agent {

using namespace wire;

void SampleWriter::addMapping(std::int32_t pid, const CodeMapping& mapping)
{
    const bool hasFile = mapping.path == "[vdso]" || (mapping.path.starts_with('/') && !mapping.path.starts_with("//"));
    const Region* old = findRegion(pid, mapping.start);
    if (!hasFile && old && old->module && old->module->path() == jitModulePath)
        return;
    CodeModule* module =
        hasFile ? &m_modules.try_emplace({mapping.path, mapping.inode}, mapping.path, mapping.inode).first->second
                : nullptr;
    addRegion(pid, {mapping.start, mapping.end, mapping.fileOffset, module});
    m_nextJitLookNs.erase(pid);
}

void SampleWriter::readMappings(std::int32_t pid)
{
    for (const os::Mapping& mapping : os::mappingsOf(pid).all) {
        if (mapping.isExecutable)
            addMapping(pid, {mapping.start, mapping.end, mapping.fileOffset, mapping.inode, mapping.path});
    }
}

void SampleWriter::clearMappings(std::int32_t pid)
{
    m_processes.erase(pid);
    m_imageNumbers.erase(pid);
    m_nextJitLookNs.erase(pid);
}

void SampleWriter::addRegion(std::int32_t pid, const Region& region)
{
    std::map<std::uint64_t, Region>& regions = m_processes[pid];
    for (auto old = regions.upper_bound(region.start); old != regions.end() && old->second.start < region.end;) {
        const Region covered = old->second;
        old = regions.erase(old);
        if (covered.start < region.start)
            regions[region.start] = {covered.start, region.start, covered.fileOffset, covered.module};
        if (covered.end > region.end)
            regions[covered.end] = {region.end, covered.end, covered.fileOffset + region.end - covered.start,
                                    covered.module};
    }
    regions[region.end] = region;
}

void SampleWriter::lookForJitCode(const ThreadMoment& moment)
{
    // Code that is never registered must not cause a lookup for each sample.
    constexpr std::uint64_t pauseNs = 200'000'000;
    if (moment.hostNs < m_nextJitLookNs[moment.pid])
        return;
    m_nextJitLookNs[moment.pid] = moment.hostNs + pauseNs;
    std::set<std::uint64_t> descriptors;
    for (const auto& entry : m_processes[moment.pid]) {
        const Region& region = entry.second;
        // A mapping starts at a page boundary, which may lie before its segment; its middle lies inside.
        const std::uint64_t middle = (region.end - region.start) / 2;
        if (const std::uint64_t address = region.module ? region.module->jitDescriptorAddress() : 0)
            descriptors.insert(region.start + middle - region.module->addressOf(region.fileOffset + middle) + address);
    }
    for (const std::uint64_t descriptor : descriptors) {
        for (const JitObject& object : readJitObjects(moment.pid, descriptor)) {
            const std::uint64_t identity = std::hash<std::string>()(object.image);
            CodeModule& module =
                m_modules.try_emplace({jitModulePath, identity}, jitModulePath, identity, object.image).first->second;
            for (const JitSection& section : object.code)
                addRegion(moment.pid, {section.start, section.end, section.imageAddress, &module});
        }
    }
}

void SampleWriter::writeStack(const ThreadMoment& moment, std::uint64_t cpuNs, const Registers& registers,
                              std::span<const std::byte> stack, const python::Snapshot* python)
{
    if (m_controller.wasPausedAt(moment.hostNs))
        return;
    if (const Region* region = findRegion(moment.pid, registers[programCounter]); !region || !region->module)
        lookForJitCode(moment);
    const NativeStack native =
        unwind(moment.pid, registers, stack, m_wantsStacks ? Unwinding::FromAllRegisters : Unwinding::None);
    m_pythonLines.countSample(native, python && !python->all().empty());
    const std::vector<CodeAddress> frames = merge(native, python);
    write(SampleRecordType::Stack, moment, cpuNs, std::as_bytes(std::span(frames)));
}

NativeStack SampleWriter::unwind(std::int32_t pid, const Registers& registers, std::span<const std::byte> stack,
                                 Unwinding unwinding)
{
    const auto findCode = [&](std::uint64_t address) -> std::optional<CodePlace> {
        const Region* region = findRegion(pid, address);
        if (!region)
            return std::nullopt;
        if (!region->module)
            return CodePlace();
        const std::uint64_t inFile = region->module->addressOf(address - region->start + region->fileOffset);
        return CodePlace{region->module, inFile, address - inFile};
    };
    return unwindStack(findCode, registers, stack, unwinding);
}

void SampleWriter::writeBlockedStack(const ThreadMoment& moment, const NativeStack& stack,
                                     const python::Snapshot* python)
{
    const std::vector<CodeAddress> frames = merge(stack, python);
    write(SampleRecordType::BlockedStack, moment, 0, std::as_bytes(std::span(frames)));
}

std::uint64_t SampleWriter::imageNumberOf(std::int32_t pid)
{
    const auto [entry, isNew] = m_imageNumbers.try_emplace(pid);
    if (isNew)
        entry->second = ++m_numberedImages;
    return entry->second;
}

std::vector<CodeAddress> SampleWriter::merge(const NativeStack& stack, const python::Snapshot* python)
{
    std::span<const python::Frame> lines;
    bool areLinesCut = false;
    if (python) {
        m_pythonLines.learn(*python, [this](std::uint64_t number, std::string_view description) {
            write(SampleRecordType::PythonLine, {}, number, std::as_bytes(std::span(description)));
        });
        const std::span<const python::Frame> all = python->all();
        lines = {all.begin(),
                 std::ranges::find_if(all, [this](const python::Frame& frame) { return !knowsPythonKey(frame.key); })};
        areLinesCut = !lines.empty() && (lines.size() < all.size() || python->walk.end == python::WalkEnd::Cut);
    }
    std::vector<CodeAddress> frames;
    std::size_t afterLastLine = 0;
    python::interleave(
        stack.frames, lines,
        [&](const NativeFrame& frame) {
            const CodePlace& code = frame.code;
            frames.push_back(code.module ? codeAddress(numberOf(*code.module), code.address) : dynamicCode);
        },
        [&](const python::Frame& frame) {
            frames.push_back(codeAddress(pythonModule, *m_pythonLines.numberOf(frame.key)));
            afterLastLine = frames.size();
        });
    // The native frames beyond would seem to have called the last line.
    if (areLinesCut)
        frames.resize(afterLastLine);
    if (m_wantsStacks && (areLinesCut || !stack.isWhole))
        frames.push_back(unwindingFailed);
    return frames;
}

void SampleWriter::writeState(const ThreadMoment& moment, ThreadState state)
{
    write(SampleRecordType::State, moment, static_cast<std::uint64_t>(state));
    if (state == ThreadState::Ended)
        m_names.erase(moment.tid);
}

void SampleWriter::writeName(const ThreadMoment& moment, const std::string& name)
{
    const std::string previous = std::exchange(m_names[moment.tid], name);
    if (previous != name)
        write(SampleRecordType::ThreadName, moment, 0, std::as_bytes(std::span(name)));
}

void SampleWriter::flush()
{
    if (!m_pending.empty())
        m_stream.writeSamples(m_pending);
    m_pending.clear();
}

void SampleWriter::finish()
{
    for (const auto& entry : m_modules) {
        const std::span<const std::byte> image =
            entry.second.number != 0 ? entry.second.imageToKeep() : std::span<const std::byte>();
        if (!image.empty() && image.size() + sizeof(SampleRecordHeader) <= maxBlockBytes)
            write(SampleRecordType::ModuleImage, {}, entry.second.number, image);
    }
    flush();
}

const SampleWriter::Region* SampleWriter::findRegion(std::int32_t pid, std::uint64_t address)
{
    const std::map<std::uint64_t, Region>& regions = m_processes[pid];
    const auto found = regions.upper_bound(address);
    return found != regions.end() && found->second.start <= address ? &found->second : nullptr;
}

std::uint32_t SampleWriter::numberOf(CodeModule& module)
{
    if (module.number == 0) {
        module.number = ++m_numberedModules;
        const std::string body = module.path() + '\0' + module.buildId();
        write(SampleRecordType::Module, {}, module.number, std::as_bytes(std::span(body)));
    }
    return module.number;
}

void SampleWriter::write(SampleRecordType type, const ThreadMoment& moment, std::uint64_t value,
                         std::span<const std::byte> body)
{
    const SampleRecordHeader header{
        type, static_cast<std::uint32_t>(body.size()), moment.pid, moment.tid, moment.hostNs, value};
    if (m_pending.size() + sizeof header + body.size() > maxBlockBytes)
        flush();
    for (const std::span<const std::byte> part :
         {std::span<const std::byte>(std::as_bytes(std::span(&header, 1))), body})
        m_pending.insert(m_pending.end(), part.begin(), part.end());
}

} // namespace queuescope::agent
