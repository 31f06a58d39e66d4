#include "collector/agent/sampling/slot_file.h"

#include "collector/agent/session/libraries.h"
#include "collector/agent/session/messages.h"

#include <sys/mman.h>

namespace queuescope::agent {
namespace {

using namespace wire;

constexpr std::uint32_t leastSlots = 64;

constexpr std::size_t bytesFor(std::uint32_t slots)
{
    return sizeof(TimerSlots) + slots * sizeof(TimerSlot);
}

} // namespace

SlotFile::SlotFile(const SamplingOptions& options, const Session& session, Threads threads)
    : m_followsChildren(options.followsChildren)
{
    const char* name = threads == Threads::All ? timerSlotsName : pythonSlotsName;
    const std::string path = session.folder() / name;
    // The ranks of a job share the CPUs. Most runs have no Python, and few keep it busy on every CPU.
    const auto cpus = static_cast<std::size_t>(sysconf(_SC_NPROCESSORS_ONLN));
    const std::size_t slotsPerCpu = threads == Threads::All ? 8 : 3;
    const std::uint32_t least = threads == Threads::All ? leastSlots : leastSlots / 2;
    auto count = static_cast<std::uint32_t>(least + slotsPerCpu * cpus / options.ranksOnHost);
    os::FileDescriptor file = session.createFile(name, bytesFor(count));
    if (!file.isOpen()) {
        count = leastSlots / 2;
        file = session.createFile(name, bytesFor(count));
    }
    m_bytes = bytesFor(count);
    void* mapped =
        file.isOpen() ? mmap(nullptr, m_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0) : MAP_FAILED;
    if (mapped == MAP_FAILED)
        throw systemError("Cannot create " + inQuotes(path));
    m_shared = new (mapped) TimerSlots{options.intervalNs, count, options.wantsStacks, threads == Threads::Python};
    m_slots = m_shared->all();
    if (options.isAttached)
        return;
    preload(timersLibrary, session.folder());
    setenv(timerSlotsVariable, path.c_str(), 1);
}

SlotFile::~SlotFile()
{
    m_shared->isOver = true;
    munmap(m_shared, m_bytes);
}

void SlotFile::start(pid_t root)
{
    m_shared->onlyPid = m_followsChildren ? 0 : root;
    // An attached process has had its timers for a moment already.
    for (TimerSlot* slot : takenBefore(UINT64_MAX))
        release(*slot);
    m_shared->lost = 0;
}

std::vector<TimerSlot*> SlotFile::takenBefore(std::uint64_t hostNs)
{
    std::vector<TimerSlot*> full;
    for (TimerSlot& slot : m_slots) {
        if (slot.state.load(std::memory_order_acquire) == TimerSlot::State::Full && slot.hostNs < hostNs)
            full.push_back(&slot);
    }
    std::ranges::sort(full, {}, &TimerSlot::hostNs);
    return full;
}

std::optional<ThreadMoment> SlotFile::momentOf(const TimerSlot& slot)
{
    const std::optional<ThreadMoment> moment =
        m_translation.translate(slot.pidNamespace, {slot.pid, slot.tid, slot.hostNs});
    if (!moment)
        ++m_shared->lost;
    return moment;
}

void SlotFile::write(SampleWriter& writer, const ThreadMoment& moment, const TimerSlot& slot, std::uint64_t cpuNs)
{
    writer.writeStack(moment, cpuNs, slot.registers,
                      std::span(slot.stack).first(std::min<std::size_t>(slot.stackBytes, maxStackBytes)), &slot.python);
    for (const python::Frame& frame : slot.python.all()) {
        if (writer.knowsPythonKey(frame.key))
            m_shared->placeOfPythonKey(frame.key).store(frame.key, std::memory_order_relaxed);
    }
}

void SlotFile::release(TimerSlot& slot)
{
    slot.state.store(TimerSlot::State::Free, std::memory_order_release);
}

} // namespace queuescope::agent
