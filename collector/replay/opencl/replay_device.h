// The device that ran a captured launch, with a context and a queue for its replay.
#pragma once

#include "collector/devices/opencl_objects.h"

#include <stdexcept>

namespace queuescope::replay {

struct OpenClError : std::runtime_error {
    OpenClError(cl_int result, const std::string& step);

    cl_int code;
};

/// Throws an OpenClError that names the step, unless the result is a success.
void checkOpenCl(cl_int result, const char* step);

class ReplayDevice {
public:
    explicit ReplayDevice(const std::string& identity);

    [[nodiscard]] cl_device_id id() const { return m_id; }
    [[nodiscard]] cl_context context() const { return m_context.get(); }
    [[nodiscard]] cl_command_queue queue() const { return m_queue.get(); }

    /// Returns a function of an extension, or one that is newer than OpenCL 1.2. The helper must not link those, as it
    /// has to start with any loader.
    template <typename Function>
    [[nodiscard]] Function function(const std::string& name) const
    {
        return reinterpret_cast<Function>(addressOf(name));
    }
    [[nodiscard]] bool hasVersion(const std::string& version) const;

private:
    [[nodiscard]] void* addressOf(const std::string& name) const;

    cl_device_id m_id;
    cl_platform_id m_platform = nullptr;
    Owned<cl_context> m_context{nullptr, clReleaseContext};
    Owned<cl_command_queue> m_queue{nullptr, clReleaseCommandQueue};
};

} // namespace queuescope::replay
