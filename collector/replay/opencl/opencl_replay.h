// Builds a captured kernel on the device that ran it, and launches it on copies of its buffers.
#pragma once

#include "collector/format/capture.h"

#include <CL/cl.h>
#include <memory>

namespace queuescope::replay {

/// Each function throws a std::runtime_error that says, as a clause, what went wrong.
class OpenClReplay {
public:
    OpenClReplay(wire::CapturedLaunch launch, std::string folder);

    /// Launches the kernel on the captured inputs, and returns its time in nanoseconds.
    std::uint64_t run();
    /// Returns a buffer's contents after the latest launch.
    [[nodiscard]] std::string contentsOf(std::uint32_t buffer) const;

    [[nodiscard]] bool isOnNvidia() const { return m_isOnNvidia; }
    [[nodiscard]] bool isOnCpu() const;
    /// Returns true if the binary is NVIDIA's PTX, with line information.
    [[nodiscard]] bool hasLines() const { return m_hasLines; }
    [[nodiscard]] std::string binary() const;
    /// Returns the launch's work-group size, or else the one that the runtime gives a small kernel of that range.
    [[nodiscard]] std::vector<std::uint64_t> groupSize() const;

private:
    template <typename Handle>
    using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

    [[nodiscard]] Owned<cl_program> build(const std::string& source, const std::string& options) const;
    /// Returns null if that fails.
    [[nodiscard]] Owned<cl_program> buildWithLines() const;
    void setArgument(cl_uint index, const wire::CapturedArgument& argument);
    std::uint64_t launch(cl_kernel kernel) const;

    wire::CapturedLaunch m_launch;
    std::string m_folder;
    cl_device_id m_device;
    bool m_isOnNvidia = false;
    bool m_hasLines = false;
    Owned<cl_context> m_context{nullptr, clReleaseContext};
    Owned<cl_command_queue> m_queue{nullptr, clReleaseCommandQueue};
    Owned<cl_program> m_program{nullptr, clReleaseProgram};
    Owned<cl_kernel> m_kernel{nullptr, clReleaseKernel};
    std::vector<std::size_t> m_sizes;
    std::vector<Owned<cl_mem>> m_buffers;
    std::vector<Owned<cl_mem>> m_subBuffers;
};

} // namespace queuescope::replay
