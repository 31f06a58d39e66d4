// Runs a job's kernel in the current CUDA context. The process ends soon after, which frees what this holds.
#pragma once

#include "collector/cupti/job.h"
#include "collector/cupti/libraries.h"

namespace queuescope::cupti {

class CudaLaunch {
public:
    explicit CudaLaunch(Job job);

    /// Compiles and loads the module. It may be loaded again.
    void load();
    /// Gives the buffers their contents from before the launch.
    void restoreInputs() const;
    /// Returns the kernel's time in nanoseconds.
    std::uint64_t run();
    void saveOutputs() const;
    [[nodiscard]] int attribute(CUfunction_attribute name) const;

private:
    Job m_job;
    std::vector<std::string> m_inputs;
    std::vector<CUdeviceptr> m_buffers;
    CUfunction m_kernel = nullptr;
    CUevent m_start = nullptr;
    CUevent m_end = nullptr;
};

} // namespace queuescope::cupti
