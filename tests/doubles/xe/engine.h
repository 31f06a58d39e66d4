// One of the mock card's command streamers: a thread that runs batch buffers in the order of their submission.
//
// Its timer advances by one tick for each command and by a kernel's whole length, and jumps ahead only to a batch's
// submission and to the end of a wait. So a busy host never changes how long a kernel appears to take.
#pragma once

#include "tests/doubles/xe/card.h"
#include "tests/doubles/xe/memory.h"

#include <condition_variable>
#include <deque>
#include <vector>

namespace queuescope::xe {

/// Gives access to a command's 32-bit words, at its place in the GPU's memory.
struct Command {
    GpuAddress address;

    [[nodiscard]] std::uint32_t word(std::uint32_t index) const;
    /// Returns the word at `index` and the next one as one 64-bit value.
    [[nodiscard]] std::uint64_t pair(std::uint32_t index) const;
    /// Returns a bit field of the first word.
    [[nodiscard]] std::uint32_t bits(int lowest, int count = 1) const;
    /// Returns the command's length in words.
    [[nodiscard]] std::uint32_t length() const;
};

class Engine {
public:
    /// Starts an engine. It is never destroyed, because its thread runs until the process ends.
    static Engine& start();

    /// Queues a batch. The fences are written once the batch has ended.
    void submit(GpuAddress batch, std::vector<Sync> fences);

private:
    struct Submission {
        GpuAddress batch;
        Ticks time;
        bool wasHeld;
        std::vector<Sync> fences;
    };

    [[noreturn]] void serve();
    void run(GpuAddress batch);
    void runMemoryCommand(const Command& command);
    void runPipelineCommand(const Command& command);
    void runKernel(const Command& walker);
    void calculate(const Command& command);
    void waitForSemaphore(const Command& command);
    void writeAfterBarrier(std::uint32_t operation, GpuAddress address, std::uint64_t value) const;
    [[nodiscard]] std::uint32_t& registerAt(std::uint32_t offset);
    [[nodiscard]] std::uint64_t generalRegister(std::uint32_t index);

    std::mutex m_mutex;
    std::condition_variable m_hasWork;
    std::deque<Submission> m_submissions;
    /// This is when the last held batch was submitted. Held batches run back to back from then on.
    Ticks m_lastHeldTime = 0;

    Ticks m_now = 0;
    GpuAddress m_generalStateBase = 0;
    GpuAddress m_instructionBase = 0;
    std::map<std::uint32_t, std::uint32_t> m_registers;
};

/// If these are the arguments of the driver's kernel that copies events' timestamps, does its work and returns true.
[[nodiscard]] bool imitateTimestampCopy(const std::vector<std::uint64_t>& arguments, std::uint32_t workItems);

} // namespace queuescope::xe
