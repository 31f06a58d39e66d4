#include "collector/inject/apis/opencl/objects.h"

#include "collector/inject/apis/opencl/earlier_objects.h"
#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/apis/opencl/runtime/newer_api.h"
#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject {

using namespace wire;

namespace {

bool hasFlag(cl_mem memory, cl_mem_flags flag)
{
    return (queryValue<cl_mem_flags>(runtime().clGetMemObjectInfo, memory, CL_MEM_FLAGS) & flag) != 0;
}

const void* hostMemoryOf(cl_mem memory)
{
    return hasFlag(memory, CL_MEM_USE_HOST_PTR)
               ? queryValue<void*>(runtime().clGetMemObjectInfo, memory, CL_MEM_HOST_PTR)
               : nullptr;
}

/// Returns 0 if the list of names and values lacks it.
cl_ulong propertyIn(const cl_ulong* properties, cl_ulong name)
{
    for (; properties && properties[0] != 0; properties += 2) {
        if (properties[0] == name)
            return properties[1];
    }
    return 0;
}

/// The list of devices for external memory is no single value, but runs up to a 0 of its own.
bool asksForDeviceAddress(const cl_ulong* properties)
{
    constexpr cl_ulong deviceHandleList = 0x2051;
    while (properties && properties[0] != 0 && properties[0] != newer::memDevicePrivateAddress) {
        const bool isList = *properties++ == deviceHandleList;
        while (isList && *properties != 0)
            ++properties;
        ++properties;
    }
    return properties && properties[0] != 0 && properties[1] != CL_FALSE;
}

cl_bitfield svmCapabilitiesOf(cl_context context, cl_uint typeIndex)
{
    const auto devices = queryList<cl_device_id>(runtime().clGetContextInfo, context, CL_CONTEXT_DEVICES);
    if (devices.empty())
        return 0;
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, devices.front(), CL_DEVICE_PLATFORM);
    const auto types =
        queryList<cl_bitfield>(runtime().clGetPlatformInfo, platform, newer::platformSvmTypeCapabilities);
    return typeIndex < types.size() ? types[typeIndex] : 0;
}

} // namespace

void recordMemoryObject(cl_mem memory)
{
    describe([&](ThreadRecorder& recorder) {
        const auto getInfo = runtime().clGetMemObjectInfo;
        const auto type = queryValue<cl_mem_object_type>(getInfo, memory, CL_MEM_TYPE);
        MemoryKind kind = MemoryKind::Image;
        if (type == CL_MEM_OBJECT_BUFFER)
            kind = MemoryKind::Buffer;
        else if (type == CL_MEM_OBJECT_PIPE)
            kind = MemoryKind::Pipe;
        const auto parent = queryValue<cl_mem>(getInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
        registerOnFirstUse(parent);
        ObjectDetails details{handleOf(parent), static_cast<std::int32_t>(kind),
                              queryValue<std::size_t>(getInfo, memory, CL_MEM_SIZE)};
        if (kind == MemoryKind::Image)
            details.pixelBytes = queryValue<std::size_t>(runtime().clGetImageInfo, memory, CL_IMAGE_ELEMENT_SIZE);
        recorder.appendObject(ObjectEvent::Memory, handleOf(memory), details);
        if (const void* host = hostMemoryOf(memory))
            recorder.appendObject(ObjectEvent::HostMemory, handleOf(memory), {handleOf(host)});
        if (cl_device_id home = onlyDeviceOf(queryValue<cl_context>(getInfo, memory, CL_MEM_CONTEXT)))
            recorder.appendObject(ObjectEvent::MemoryHome, handleOf(memory), {handleOf(home)});
    });
}

bool wasFilledFromHost(cl_mem memory)
{
    const os::ErrnoGuard errnoGuard;
    // An object made from another inherits the flag, but copies nothing.
    return hasFlag(memory, CL_MEM_COPY_HOST_PTR) &&
           !queryValue<cl_mem>(runtime().clGetMemObjectInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
}

void endMemoryCreation(TracedCall& call, cl_int result, cl_mem memory, const std::optional<Transfer>& initialCopy)
{
    const os::ErrnoGuard errnoGuard;
    if (!initialCopy) {
        call.end(result);
        if (memory)
            recordMemoryObject(memory);
        return;
    }
    recordMemoryObject(memory);
    std::vector<cl_device_id> devices;
    describe([&](ThreadRecorder&) {
        const auto context = queryValue<cl_context>(runtime().clGetMemObjectInfo, memory, CL_MEM_CONTEXT);
        devices = queryList<cl_device_id>(runtime().clGetContextInfo, context, CL_CONTEXT_DEVICES);
    });
    recordDevices(devices);
    recordCommand(*call.recorder(), call.start(), devices.empty() ? nullptr : devices.front(),
                  {Operation::InitialCopy, CommandFlag::Blocking, nullptr, memory}, nullptr, 0);
    recordTransfer(*call.recorder(), call.start(), *initialCopy);
    call.end<SubjectCallRecord>(result, RecordType::EnqueueCall, Handle{0});
}

void recordDeviceAddresses(cl_mem buffer, const cl_ulong* properties)
{
    if (!asksForDeviceAddress(properties))
        return;
    describe([&](ThreadRecorder& recorder) {
        for (const cl_ulong address :
             queryList<cl_ulong>(runtime().clGetMemObjectInfo, buffer, newer::memDeviceAddress))
            recorder.appendObject(ObjectEvent::DeviceAddress, handleOf(buffer), {address});
    });
}

void recordUnifiedSvm(const void* address, std::size_t bytes, cl_context context, const cl_ulong* properties,
                      cl_uint typeIndex)
{
    cl_bitfield capabilities = 0;
    describe([&](ThreadRecorder&) { capabilities = svmCapabilitiesOf(context, typeIndex); });
    if ((capabilities & (newer::svmHostOwned | newer::svmSystemAllocated)) != 0)
        return recordAllocation(address, bytes, MemoryKind::HostUsm);
    const auto* device = reinterpret_cast<const void*>(propertyIn(properties, newer::svmAllocAssociatedDevice));
    recordAllocation(address, bytes,
                     (capabilities & newer::svmDeviceOwned) != 0 ? MemoryKind::DeviceUsm : MemoryKind::Svm,
                     device ? device : onlyDeviceOf(context));
}

cl_device_id onlyDeviceOf(cl_context context)
{
    // With room for one device, the question fails where there are more.
    return queryValue<cl_device_id>(runtime().clGetContextInfo, context, CL_CONTEXT_DEVICES);
}

} // namespace queuescope::inject
