// One launch of an instrumented kernel in its original's place, with a buffer of its own for the sums.
#pragma once

#include "collector/inject/opencl/counting/originals.h"

namespace queuescope::inject {

class CountedLaunch {
public:
    using Enqueue = std::function<cl_int(cl_kernel)>;

    /// Enqueues the instrumented kernel. Null if that was not done: then the reason is recorded, and the original has
    /// to run. `groupSize` is the most work items that a work-group of the launch can have, or 0 if that is not known.
    [[nodiscard]] static std::unique_ptr<CountedLaunch> enqueue(cl_command_queue queue, cl_kernel kernel,
                                                                const Enqueue& enqueue, std::size_t groupSize) noexcept;

    CountedLaunch(std::shared_ptr<const InstrumentedProgram> program, std::uint32_t kernel);
    ~CountedLaunch();

    /// Once the command has finished. It blocks for the read, so it must not be called in a callback of the runtime.
    void record(cl_event command) const noexcept;

private:
    /// Returns the runtime's answer to the launch.
    [[nodiscard]] cl_int launch(OriginalKernel& original, cl_uint argumentCount, CopyKey key,
                                const Enqueue& enqueue) const;
    [[nodiscard]] std::size_t words() const { return 2 * m_program->layout().sums(m_program->plan().counters); }

    std::shared_ptr<const InstrumentedProgram> m_program;
    std::uint32_t m_kernel;
    Owned<cl_mem> m_sums;
};

} // namespace queuescope::inject
