// Captures a launch of an OpenCL kernel.
#pragma once

#include "collector/inject/apis/opencl/counting/counted_launch.h"
#include "collector/inject/capture/capture.h"

namespace queuescope::inject {

class LaunchCapture : public Capture {
public:
    /// Call this before each launch. If the launch is a wanted one, it waits for the commands before it and saves its
    /// inputs. It returns null for any other launch, and after saving why this one cannot be captured.
    [[nodiscard]] static std::unique_ptr<LaunchCapture> begin(cl_command_queue queue, cl_kernel kernel,
                                                              const LaunchRange& range,
                                                              std::span<const cl_event> waitList,
                                                              bool mayWait) noexcept;

    LaunchCapture(wire::WantedLaunch wanted, cl_context context, cl_command_queue queue);

    /// Waits for the launch, and saves its outputs. `launched` is null if the runtime refused it.
    void end(cl_event launched) noexcept;

private:
    struct MemoryObject {
        Owned<cl_mem> handle;
        wire::CapturedImage image;
    };

    void describeRange(const LaunchRange& range);
    void describeArguments(cl_kernel kernel, OriginalKernel& original);
    /// The address space is 0 if it is not known.
    [[nodiscard]] wire::CapturedArgument argumentOf(const Setting& setting, cl_kernel_arg_address_qualifier space);
    [[nodiscard]] wire::CapturedArgument addressArgument(const void* address);
    [[nodiscard]] wire::CapturedArgument objectArgument(cl_mem object);
    std::uint32_t addObject(cl_mem object, const wire::CapturedMemory& memory, const wire::CapturedImage& image = {});
    void awaitEarlierCommands(std::span<const cl_event> waitList) const;
    void await(cl_event event, const char* otherwise) const;
    void read(std::uint32_t memory, std::uint64_t offset, std::span<char> target) override;
    /// These two read a copy, as the program may have forbidden the host to read its objects.
    void readBuffer(cl_mem buffer, std::uint64_t offset, std::span<char> target) const;
    [[nodiscard]] std::string pixelsOf(const MemoryObject& object, std::size_t bytes) const;
    void readAllocation(const wire::CapturedMemory& allocation, std::uint64_t offset, std::span<char> target) const;

    cl_context m_context;
    cl_command_queue m_queue;
    cl_device_id m_device;
    std::optional<DeviceCompiler> m_compiler; ///< Its queue serves our reads.
    std::map<std::uint32_t, MemoryObject> m_objects;
    std::string m_pixels; ///< It holds the image that is being read.
};

} // namespace queuescope::inject
