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

    /// All that a read uses. It is never freed if one is late, as the runtime may still do that.
    struct Reader {
        DeviceCompiler compiler; ///< Its queue serves our reads.
        Owned<cl_mem> copy{nullptr, runtime().clReleaseMemObject};
        std::string bytes; ///< It holds a piece, or a whole image.
        AllocationHold hold;
    };

    void describeRange(const LaunchRange& range);
    void describeArguments(cl_kernel kernel, OriginalKernel& original);
    /// The address space is 0 if it is not known.
    [[nodiscard]] wire::CapturedArgument argumentOf(const Setting& setting, cl_kernel_arg_address_qualifier space);
    [[nodiscard]] wire::CapturedArgument addressArgument(const void* address);
    [[nodiscard]] wire::CapturedArgument objectArgument(cl_mem object);
    std::uint32_t addObject(cl_mem object, const wire::CapturedMemory& memory, const wire::CapturedImage& image = {});
    void awaitEarlierCommands(std::span<const cl_event> waitList) const;
    /// Returns whether the command has ended in time, even if it failed.
    [[nodiscard]] bool endsInTime(cl_command_queue queue, cl_event event) const;
    void await(cl_event event, const char* otherwise) const;
    void read(std::uint32_t memory, std::uint64_t offset, std::span<char> target, const AllocationHold& hold) override;
    /// These fill the reader's bytes. The first two read a copy, as the program may have forbidden the host to read its
    /// objects.
    void readBuffer(cl_mem buffer, std::uint64_t offset);
    void readImage(const MemoryObject& object);
    void readAllocation(const wire::CapturedMemory& allocation, std::uint64_t offset, const AllocationHold& hold);
    void awaitRead(cl_event event, const AllocationHold& hold = {});

    cl_context m_context;
    cl_command_queue m_queue;
    cl_device_id m_device;
    std::unique_ptr<Reader> m_reader;
    std::map<std::uint32_t, MemoryObject> m_objects;
};

} // namespace queuescope::inject
