// One launch of a twin in its original's place, with a buffer of its own for the sums.
#pragma once

#include "collector/inject/opencl/counting/originals.h"

namespace queuescope::inject {

class CountedLaunch {
public:
    using Enqueue = std::function<cl_int(cl_kernel)>;

    /// Enqueues the twin. Null if that was not done: then the reason is recorded, and the original has to run.
    [[nodiscard]] static std::unique_ptr<CountedLaunch> enqueue(cl_command_queue queue, cl_kernel kernel,
                                                                const Enqueue& enqueue) noexcept;

    CountedLaunch(std::shared_ptr<const TwinProgram> twin, std::uint32_t kernel);
    ~CountedLaunch();

    /// Once the command has finished. It blocks for the read, so it must not be called in a callback of the runtime.
    void record(cl_event command) const noexcept;

private:
    [[nodiscard]] std::size_t words() const { return 2 * m_twin->layout().sums(m_twin->plan().counters); }

    std::shared_ptr<const TwinProgram> m_twin;
    std::uint32_t m_kernel;
    Owned<cl_mem> m_sums;
};

} // namespace queuescope::inject
