// The layouts are those of Xe2's commands. A command that is not named here only takes a tick.
#include "tests/doubles/xe/engine.h"

#include "tests/doubles/xe/stall_stream.h"

#include <cstdlib>
#include <thread>
#include <unistd.h>

namespace queuescope::xe {
namespace {

enum class Client : std::uint32_t { Memory = 0, Pipeline = 3 };

enum class MemoryOpcode : std::uint32_t {
    EndBatch = 0x0A,
    FirstWithLength = 0x10,
    Calculate = 0x1A,
    WaitForSemaphore = 0x1C,
    StoreData = 0x20,
    LoadRegisters = 0x22,
    StoreRegister = 0x24,
    FlushCopyEngine = 0x26,
    LoadRegisterFromMemory = 0x29,
    CopyRegister = 0x2A,
    Atomic = 0x2F,
    StartBatch = 0x31,
};

enum class PipelineOpcode : std::uint32_t {
    StateBaseAddress = 0x6101,
    SelectPipeline = 0x6904,
    ComputeWalker = 0x7208,
    PipeControl = 0x7A00,
};

/// Says what a barrier or a kernel writes when it ends.
enum PostSync : std::uint32_t { WriteValue = 1, WriteTime = 3 };

constexpr std::uint32_t firstGeneralRegister = 0x2600;
constexpr std::uint32_t globalTimer = 0x2358;
constexpr std::uint32_t contextTimer = 0x23A8;
constexpr auto pollingInterval = std::chrono::microseconds(50);

template <typename Value>
volatile Value& memoryAt(GpuAddress address)
{
    // The low bits of an address hold flags.
    return Memory::instance().at<Value>(address & ~GpuAddress{3});
}

bool isHeld()
{
    static const char* const path = std::getenv("TEST_XE_HOLD");
    return path && access(path, F_OK) == 0;
}

Client clientOf(const Command& command)
{
    return static_cast<Client>(command.bits(29, 3));
}

MemoryOpcode memoryOpcodeOf(const Command& command)
{
    return static_cast<MemoryOpcode>(command.bits(23, 6));
}

template <typename Value>
void applyAtomic(const Command& command)
{
    enum Operation : std::uint32_t { Move = 4, Increment, Decrement, Add };
    const bool hasOperand = command.bits(18) != 0;
    const auto operand = static_cast<Value>(hasOperand ? command.word(3) | std::uint64_t{command.word(5)} << 32 : 0);
    volatile Value& target = memoryAt<Value>(command.pair(1));
    switch (command.bits(8, 5)) {
    case Move: target = operand; break;
    case Increment: target = target + 1; break;
    case Decrement: target = target - 1; break;
    case Add: target = target + operand; break;
    default: break;
    }
}

} // namespace

std::uint32_t Command::word(std::uint32_t index) const
{
    return memoryAt<std::uint32_t>(address + sizeof(std::uint32_t) * index);
}

std::uint64_t Command::pair(std::uint32_t index) const
{
    return word(index) | std::uint64_t{word(index + 1)} << 32;
}

std::uint32_t Command::bits(int lowest, int count) const
{
    return word(0) >> lowest & ((1U << count) - 1);
}

std::uint32_t Command::length() const
{
    if (clientOf(*this) != Client::Memory)
        return static_cast<PipelineOpcode>(bits(16, 16)) == PipelineOpcode::SelectPipeline ? 1 : bits(0, 8) + 2;
    const MemoryOpcode opcode = memoryOpcodeOf(*this);
    if (opcode < MemoryOpcode::FirstWithLength)
        return 1;
    return bits(0, opcode == MemoryOpcode::FlushCopyEngine ? 6 : 8) + 2;
}

Engine& Engine::start()
{
    auto* engine = new Engine;
    std::thread(&Engine::serve, engine).detach();
    return *engine;
}

void Engine::submit(GpuAddress batch, std::vector<Sync> fences)
{
    const std::lock_guard lock(m_mutex);
    const Submission& added =
        m_submissions.emplace_back(Submission{batch, ticksIn(hostNs()), isHeld(), std::move(fences)});
    if (added.wasHeld)
        m_lastHeldTime = added.time;
    m_hasWork.notify_one();
}

void Engine::serve()
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_hasWork.wait(lock, [this] { return !m_submissions.empty(); });
        const Submission submission = std::move(m_submissions.front());
        m_submissions.pop_front();
        lock.unlock();
        m_now = std::max(m_now, submission.time);
        if (submission.wasHeld) {
            while (isHeld())
                std::this_thread::sleep_for(pollingInterval);
            lock.lock();
            m_now = std::max(m_now, m_lastHeldTime);
            lock.unlock();
        }
        run(submission.batch);
        for (const Sync& fence : submission.fences) {
            if (fence.type == Sync::userFence)
                memoryAt<std::uint64_t>(fence.address) = fence.value;
        }
    }
}

void Engine::run(GpuAddress batch)
{
    // The last address is that of the next command, and the others are where nested batches return to.
    std::vector<GpuAddress> places{batch};
    while (!places.empty()) {
        const Command command{places.back()};
        places.back() += sizeof(std::uint32_t) * command.length();
        ++m_now;
        if (clientOf(command) == Client::Pipeline) {
            runPipelineCommand(command);
        } else if (clientOf(command) != Client::Memory) {
            continue;
        } else if (memoryOpcodeOf(command) == MemoryOpcode::EndBatch) {
            places.pop_back();
        } else if (memoryOpcodeOf(command) == MemoryOpcode::StartBatch) {
            if (const bool isNested = command.bits(22) != 0; !isNested)
                places.pop_back();
            places.push_back(command.pair(1));
        } else {
            runMemoryCommand(command);
        }
    }
}

void Engine::runMemoryCommand(const Command& command)
{
    switch (memoryOpcodeOf(command)) {
    case MemoryOpcode::StoreData:
        if (const bool isWide = command.bits(21) != 0; isWide)
            memoryAt<std::uint64_t>(command.pair(1)) = command.pair(3);
        else
            memoryAt<std::uint32_t>(command.pair(1)) = command.word(3);
        break;
    case MemoryOpcode::LoadRegisters:
        for (std::uint32_t index = 1; index < command.length(); index += 2)
            registerAt(command.word(index)) = command.word(index + 1);
        break;
    case MemoryOpcode::CopyRegister: registerAt(command.word(2)) = registerAt(command.word(1)); break;
    case MemoryOpcode::LoadRegisterFromMemory:
        registerAt(command.word(1)) = memoryAt<std::uint32_t>(command.pair(2));
        break;
    case MemoryOpcode::StoreRegister: memoryAt<std::uint32_t>(command.pair(2)) = registerAt(command.word(1)); break;
    case MemoryOpcode::Calculate: calculate(command); break;
    case MemoryOpcode::WaitForSemaphore: waitForSemaphore(command); break;
    case MemoryOpcode::FlushCopyEngine:
        writeAfterBarrier(command.bits(14, 2), command.pair(1) & ~GpuAddress{7}, command.pair(3));
        break;
    case MemoryOpcode::Atomic:
        if (const bool isWide = command.bits(13) != 0; isWide)
            applyAtomic<std::uint64_t>(command);
        else
            applyAtomic<std::uint32_t>(command);
        break;
    default: break;
    }
}

void Engine::runPipelineCommand(const Command& command)
{
    constexpr std::uint32_t stallAndFlush = 1 << 20 | 1 << 5;
    switch (static_cast<PipelineOpcode>(command.bits(16, 16))) {
    case PipelineOpcode::StateBaseAddress:
        if (const bool isChanged = (command.word(1) & 1) != 0; isChanged)
            m_generalStateBase = command.pair(1) & ~GpuAddress{0xFFF};
        if (const bool isChanged = (command.word(10) & 1) != 0; isChanged)
            m_instructionBase = command.pair(10) & ~GpuAddress{0xFFF};
        break;
    case PipelineOpcode::PipeControl:
        if ((command.word(1) & stallAndFlush) == stallAndFlush)
            log("flushed");
        writeAfterBarrier(command.word(1) >> 14 & 3, command.pair(2), command.pair(4));
        break;
    case PipelineOpcode::ComputeWalker: runKernel(command); break;
    default: break;
    }
}

void Engine::runKernel(const Command& walker)
{
    enum Word : std::uint32_t {
        DataBytes = 2,
        DataOffset = 3,
        GroupSize = 6,
        Groups = 7,
        KernelStart = 19,
        PostSync = 27,
        InlineData = 32
    };
    static const char* const setting = std::getenv("TEST_XE_KERNEL_US");
    static const std::uint64_t baseUs = setting ? std::stoull(setting) : 1000;
    // A kernel's arguments start in the command and go on in a heap.
    std::vector<std::uint64_t> arguments;
    for (std::uint32_t index = InlineData; index < walker.length(); index += 2)
        arguments.push_back(walker.pair(index));
    const Command data{m_generalStateBase + (walker.word(DataOffset) & ~0x3FU)};
    for (std::uint32_t index = 0; index < (walker.word(DataBytes) & 0x1FFFF) / sizeof(std::uint64_t); ++index)
        arguments.push_back(data.pair(2 * index));

    const Ticks start = m_now;
    const std::uint32_t groups = walker.word(Groups);
    if (!imitateTimestampCopy(arguments, groups * ((walker.word(GroupSize) & 0x3FF) + 1))) {
        m_now += ticksIn(1000 * (baseUs + groups % 1000));
        log("ran", {groups, nanosecondsIn(start), m_now - start});
        sampleKernel(m_instructionBase, walker.word(KernelStart) & ~0x3FU);
    }
    if (const std::uint64_t now = hostNs(); nanosecondsIn(m_now) > now)
        std::this_thread::sleep_for(std::chrono::nanoseconds(nanosecondsIn(m_now) - now));

    const GpuAddress target = walker.pair(PostSync + 1);
    if ((walker.word(PostSync) & 3) != WriteTime)
        return writeAfterBarrier(walker.word(PostSync) & 3, target, walker.pair(PostSync + 3));
    // A timestamp holds the context's and the global start, then both ends. The driver polls the context's end, so that
    // is written last.
    memoryAt<Ticks>(target) = start;
    memoryAt<Ticks>(target + 8) = start;
    memoryAt<Ticks>(target + 24) = m_now;
    memoryAt<Ticks>(target + 16) = m_now;
}

void Engine::calculate(const Command& command)
{
    enum Operation : std::uint32_t { Load = 0x080, Add = 0x100, Subtract, And, Or, Store = 0x180 };
    constexpr std::uint32_t firstSource = 0x20;
    std::array<std::uint64_t, 2> sources{};
    std::uint64_t result = 0;
    for (std::uint32_t index = 1; index < command.length(); ++index) {
        const std::uint32_t instruction = command.word(index);
        const std::uint32_t target = instruction >> 10 & 0x3FF;
        switch (instruction >> 20) {
        case Load: sources.at(target - firstSource) = generalRegister(instruction & 0x3FF); break;
        case Add: result = sources[0] + sources[1]; break;
        case Subtract: result = sources[0] - sources[1]; break;
        case And: result = sources[0] & sources[1]; break;
        case Or: result = sources[0] | sources[1]; break;
        case Store:
            registerAt(firstGeneralRegister + 8 * target) = static_cast<std::uint32_t>(result);
            registerAt(firstGeneralRegister + 8 * target + 4) = static_cast<std::uint32_t>(result >> 32);
            break;
        default: break;
        }
    }
}

void Engine::waitForSemaphore(const Command& command)
{
    if (const bool pollsRegister = command.bits(16) != 0; pollsRegister)
        return;
    const bool isWide = command.bits(17) != 0;
    const std::uint64_t wanted = isWide ? generalRegister(0) : command.word(1);
    const auto isOpen = [&] {
        const std::uint64_t value =
            isWide ? memoryAt<std::uint64_t>(command.pair(2)) : memoryAt<std::uint32_t>(command.pair(2));
        const std::array comparisons{(value > wanted), value >= wanted, (value < wanted),
                                     value <= wanted,  value == wanted, value != wanted};
        return comparisons.at(command.bits(12, 3));
    };
    while (!isOpen()) {
        std::this_thread::sleep_for(pollingInterval);
        m_now = std::max(m_now, ticksIn(hostNs()));
    }
}

void Engine::writeAfterBarrier(std::uint32_t operation, GpuAddress address, std::uint64_t value) const
{
    if (operation == WriteValue || operation == WriteTime)
        memoryAt<std::uint64_t>(address) = operation == WriteTime ? m_now : value;
}

std::uint32_t& Engine::registerAt(std::uint32_t offset)
{
    // Each engine has the same registers at a base of its own, which a command may leave out.
    offset = 0x2000 | (offset & 0xFFC);
    std::uint32_t& value = m_registers[offset];
    if (const std::uint32_t low = offset & ~4U; low == globalTimer || low == contextTimer)
        value = static_cast<std::uint32_t>(offset == low ? m_now : m_now >> 32);
    return value;
}

std::uint64_t Engine::generalRegister(std::uint32_t index)
{
    const std::uint32_t offset = firstGeneralRegister + 8 * index;
    return registerAt(offset) | std::uint64_t{registerAt(offset + 4)} << 32;
}

} // namespace queuescope::xe
