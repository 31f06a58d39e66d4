// Saves one launch of a kernel, with its buffers before and after, so that a helper can replay it.
#pragma once

#include "collector/format/capture.h"
#include "collector/inject/apis/opencl/counting/counted_launch.h"

namespace queuescope::inject {

class LaunchCapture {
public:
    /// Call this before each launch. If the launch is a wanted one, it waits for the commands before it and saves its
    /// inputs. It returns null for any other launch, and after saving why this one cannot be captured.
    [[nodiscard]] static std::unique_ptr<LaunchCapture> begin(cl_command_queue queue, cl_kernel kernel,
                                                              const LaunchRange& range,
                                                              std::span<const cl_event> waitList,
                                                              bool mayWait) noexcept;

    LaunchCapture(wire::WantedLaunch wanted, cl_command_queue queue);

    /// Waits for the launch, and saves its outputs. `launched` is null if the runtime refused it.
    void end(cl_event launched) noexcept;

private:
    void describe(cl_kernel kernel, const LaunchRange& range);
    [[nodiscard]] wire::CapturedArgument argumentOf(const ArgumentValue& value, cl_kernel_arg_address_qualifier space);
    void awaitEarlierCommands(std::span<const cl_event> waitList) const;
    void await(cl_event event, const char* otherwise) const;
    /// Returns a hash of the contents.
    std::size_t save(cl_mem buffer, const std::string& name) const;
    void publish() const;

    wire::WantedLaunch m_wanted;
    wire::CapturedLaunch m_launch;
    cl_command_queue m_queue;
    std::vector<Owned<cl_mem>> m_buffers;
    std::vector<std::size_t> m_inputHashes;
};

} // namespace queuescope::inject
