// Stands in for a captured launch's buffers, images and allocations, and gives them to its kernel.
#pragma once

#include "collector/replay/common/relocation.h"
#include "collector/replay/opencl/replay_device.h"

#include <functional>

namespace queuescope::replay {

class ReplayMemory {
public:
    /// The device and the launch must outlive it.
    ReplayMemory(const ReplayDevice& device, const wire::CapturedLaunch& launch);

    void setArguments(cl_kernel kernel);
    /// write() and read() use the layout of a capture's files, with the program's own pointer values.
    void write(std::uint32_t memory, std::string contents) const;
    [[nodiscard]] std::string read(std::uint32_t memory) const;

private:
    using Allocation = std::unique_ptr<void, std::function<void(void*)>>;

    /// It has either an object or an allocation.
    struct Memory {
        Owned<cl_mem> object{nullptr, clReleaseMemObject};
        Allocation allocation;
        std::array<std::size_t, 3> region{}; ///< This is set for an image.
    };

    [[nodiscard]] Memory create(std::uint32_t memory) const;
    [[nodiscard]] Allocation allocate(const wire::CapturedMemory& memory) const;
    [[nodiscard]] Owned<cl_mem> createImage(const wire::CapturedImage& image, cl_mem buffer) const;
    [[nodiscard]] cl_mem objectFor(const wire::CapturedArgument& argument);
    [[nodiscard]] cl_int setArgument(cl_kernel kernel, cl_uint index, const wire::CapturedArgument& argument);
    /// A kernel has to declare the allocations that it reaches through pointers in values and in memory.
    void declareAllocations(cl_kernel kernel) const;
    void copy(const wire::CapturedMemory& allocation, void* target, const void* source) const;

    const ReplayDevice& m_device;
    const wire::CapturedLaunch& m_launch;
    std::vector<Memory> m_memories;
    std::vector<Owned<cl_mem>> m_views;
    std::vector<Owned<cl_sampler>> m_samplers;
    Relocation m_relocation;
};

} // namespace queuescope::replay
