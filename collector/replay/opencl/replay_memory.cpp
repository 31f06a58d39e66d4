#include "collector/replay/opencl/replay_memory.h"

#include "collector/format/require.h"

#include <CL/cl_ext.h>

namespace queuescope::replay {

using namespace wire;

ReplayMemory::ReplayMemory(const ReplayDevice& device, const CapturedLaunch& launch)
    : m_device(device), m_launch(launch)
{
    for (std::uint32_t index = 0; index < launch.memories.size(); ++index) {
        if (const Memory& memory = m_memories.emplace_back(create(index)); memory.allocation)
            m_relocation.add(launch.memories[index], memory.allocation.get());
    }
}

ReplayMemory::Memory ReplayMemory::create(std::uint32_t memory) const
{
    const CapturedMemory& captured = m_launch.memories[memory];
    Memory made;
    if (captured.kind == CapturedMemoryKind::Buffer) {
        cl_int result = CL_SUCCESS;
        made.object.reset(clCreateBuffer(m_device.context(), 0, captured.bytes, nullptr, &result));
        checkOpenCl(result, "clCreateBuffer");
    } else if (captured.kind == CapturedMemoryKind::Image) {
        const auto user = std::ranges::find_if(m_launch.arguments, [memory](const CapturedArgument& argument) {
            return argument.kind == ArgumentKind::Image && argument.memory == memory;
        });
        require(user != m_launch.arguments.end(), "its capture is damaged");
        made.object = createImage(user->image, nullptr);
        made.region = regionOf(user->image);
    } else {
        made.allocation = allocate(captured);
        require(made.allocation != nullptr, "its replay could not allocate its memory");
    }
    return made;
}

ReplayMemory::Allocation ReplayMemory::allocate(const CapturedMemory& memory) const
{
    const cl_context context = m_device.context();
    // With a spare byte, a pointer to the end of one allocation is never the start of another.
    const std::size_t bytes = memory.bytes + 1;
    if (isSvm(memory.kind)) {
        const cl_svm_mem_flags grain = memory.kind == CapturedMemoryKind::FineSvm ? CL_MEM_SVM_FINE_GRAIN_BUFFER : 0;
        const auto allocateSvm = m_device.function<decltype(&clSVMAlloc)>("clSVMAlloc");
        return {allocateSvm(context, CL_MEM_READ_WRITE | grain, bytes, 0),
                std::bind_front(m_device.function<decltype(&clSVMFree)>("clSVMFree"), context)};
    }
    const auto release = std::bind_front(m_device.function<clMemFreeINTEL_fn>("clMemBlockingFreeINTEL"), context);
    if (memory.kind == CapturedMemoryKind::HostUsm) {
        const auto allocateOnHost = m_device.function<clHostMemAllocINTEL_fn>("clHostMemAllocINTEL");
        return {allocateOnHost(context, nullptr, bytes, 0, nullptr), release};
    }
    const auto allocateForDevice = m_device.function<clDeviceMemAllocINTEL_fn>(
        memory.kind == CapturedMemoryKind::DeviceUsm ? "clDeviceMemAllocINTEL" : "clSharedMemAllocINTEL");
    return {allocateForDevice(context, m_device.id(), nullptr, bytes, 0, nullptr), release};
}

Owned<cl_mem> ReplayMemory::createImage(const CapturedImage& image, cl_mem buffer) const
{
    cl_int result = CL_SUCCESS;
    Owned<cl_mem> made(createImageLike(clCreateImage, m_device.context(), image, buffer, result), clReleaseMemObject);
    checkOpenCl(result, "clCreateImage");
    return made;
}

cl_mem ReplayMemory::objectFor(const CapturedArgument& argument)
{
    const CapturedMemory& whole = m_launch.memories.at(argument.memory);
    cl_mem object = m_memories[argument.memory].object.get();
    if (argument.bytes != whole.bytes) {
        const cl_buffer_region region{argument.offset, argument.bytes};
        cl_int result = CL_SUCCESS;
        object = clCreateSubBuffer(object, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &result);
        checkOpenCl(result, "clCreateSubBuffer");
        m_views.emplace_back(object, clReleaseMemObject);
    }
    if (argument.kind == ArgumentKind::Image && whole.kind == CapturedMemoryKind::Buffer)
        return m_views.emplace_back(createImage(argument.image, object)).get();
    return object;
}

void ReplayMemory::setArguments(cl_kernel kernel)
{
    for (cl_uint index = 0; index < m_launch.arguments.size(); ++index)
        checkOpenCl(setArgument(kernel, index, m_launch.arguments[index]), "setting an argument");
    declareAllocations(kernel);
}

cl_int ReplayMemory::setArgument(cl_kernel kernel, cl_uint index, const CapturedArgument& argument)
{
    switch (argument.kind) {
    case ArgumentKind::Value: {
        const std::string value = m_relocation.toReplay(argument.value);
        return clSetKernelArg(kernel, index, value.size(), value.data());
    }
    case ArgumentKind::Local: return clSetKernelArg(kernel, index, argument.bytes, nullptr);
    case ArgumentKind::Buffer:
    case ArgumentKind::Image: {
        const cl_mem object = objectFor(argument);
        return clSetKernelArg(kernel, index, sizeof(cl_mem), static_cast<const void*>(&object));
    }
    case ArgumentKind::Pointer: {
        const bool isOfSvm = isSvm(m_launch.memories.at(argument.memory).kind);
        const auto setPointer = m_device.function<decltype(&clSetKernelArgSVMPointer)>(
            isOfSvm ? "clSetKernelArgSVMPointer" : "clSetKernelArgMemPointerINTEL");
        return setPointer(kernel, index,
                          static_cast<char*>(m_memories[argument.memory].allocation.get()) + argument.offset);
    }
    case ArgumentKind::Sampler: {
        const CapturedSampler& captured = argument.sampler;
        cl_int result = CL_SUCCESS;
        const cl_sampler sampler =
            clCreateSampler(m_device.context(), captured.isNormalised, captured.addressing, captured.filter, &result);
        checkOpenCl(result, "clCreateSampler");
        m_samplers.emplace_back(sampler, clReleaseSampler);
        return clSetKernelArg(kernel, index, sizeof(cl_sampler), static_cast<const void*>(&sampler));
    }
    }
    return CL_INVALID_ARG_VALUE;
}

void ReplayMemory::declareAllocations(cl_kernel kernel) const
{
    const auto declare = [&](cl_kernel_exec_info name, std::size_t bytes, const void* value) {
        const auto setInfo = m_device.function<decltype(&clSetKernelExecInfo)>("clSetKernelExecInfo");
        checkOpenCl(setInfo(kernel, name, bytes, value), "clSetKernelExecInfo");
    };
    std::vector<void*> svm;
    bool hasUsm = false;
    for (std::size_t index = 0; index < m_memories.size(); ++index) {
        if (isSvm(m_launch.memories[index].kind))
            svm.push_back(m_memories[index].allocation.get());
        else if (m_memories[index].allocation)
            hasUsm = true;
    }
    if (!svm.empty())
        declare(CL_KERNEL_EXEC_INFO_SVM_PTRS, svm.size() * sizeof(void*), static_cast<const void*>(svm.data()));
    if (!hasUsm)
        return;
    const cl_bool mayReach = CL_TRUE;
    for (const cl_kernel_exec_info kind :
         {CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
          CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL})
        declare(kind, sizeof mayReach, &mayReach);
}

void ReplayMemory::copy(const CapturedMemory& allocation, void* target, const void* source) const
{
    const char* name = isSvm(allocation.kind) ? "clEnqueueSVMMemcpy" : "clEnqueueMemcpyINTEL";
    const auto enqueue = m_device.function<decltype(&clEnqueueSVMMemcpy)>(name);
    checkOpenCl(enqueue(m_device.queue(), CL_TRUE, target, source, allocation.bytes, 0, nullptr, nullptr), name);
}

void ReplayMemory::write(std::uint32_t memory, std::string contents) const
{
    const Memory& target = m_memories.at(memory);
    const CapturedMemory& captured = m_launch.memories[memory];
    if (captured.kind == CapturedMemoryKind::Image) {
        return checkOpenCl(clEnqueueWriteImage(m_device.queue(), target.object.get(), CL_TRUE, imageOrigin.data(),
                                               target.region.data(), 0, 0, contents.data(), 0, nullptr, nullptr),
                           "clEnqueueWriteImage");
    }
    contents = m_relocation.toReplay(std::move(contents));
    if (target.allocation)
        return copy(captured, target.allocation.get(), contents.data());
    checkOpenCl(clEnqueueWriteBuffer(m_device.queue(), target.object.get(), CL_TRUE, 0, contents.size(),
                                     contents.data(), 0, nullptr, nullptr),
                "clEnqueueWriteBuffer");
}

std::string ReplayMemory::read(std::uint32_t memory) const
{
    const Memory& source = m_memories.at(memory);
    const CapturedMemory& captured = m_launch.memories[memory];
    std::string contents(captured.bytes, '\0');
    if (captured.kind == CapturedMemoryKind::Image) {
        checkOpenCl(clEnqueueReadImage(m_device.queue(), source.object.get(), CL_TRUE, imageOrigin.data(),
                                       source.region.data(), 0, 0, contents.data(), 0, nullptr, nullptr),
                    "clEnqueueReadImage");
        return contents;
    }
    if (source.allocation) {
        copy(captured, contents.data(), source.allocation.get());
    } else {
        checkOpenCl(clEnqueueReadBuffer(m_device.queue(), source.object.get(), CL_TRUE, 0, contents.size(),
                                        contents.data(), 0, nullptr, nullptr),
                    "clEnqueueReadBuffer");
    }
    return m_relocation.toProgram(std::move(contents));
}

} // namespace queuescope::replay
