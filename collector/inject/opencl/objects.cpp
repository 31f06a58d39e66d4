#include "collector/inject/opencl/objects.h"

#include "collector/inject/opencl/devices.h"
#include "collector/inject/opencl/earlier_objects.h"
#include "collector/inject/process_recorder.h"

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

/// An object made from another inherits the flag, but copies nothing.
bool wasFilledFromHost(cl_mem memory)
{
    return hasFlag(memory, CL_MEM_COPY_HOST_PTR) &&
           !queryValue<cl_mem>(runtime().clGetMemObjectInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
}

} // namespace

void recordMemoryObject(cl_mem memory)
{
    describe([&](ThreadRecorder& recorder) {
        const auto getInfo = runtime().clGetMemObjectInfo;
        const auto type = queryValue<cl_mem_object_type>(getInfo, memory, CL_MEM_TYPE);
        const MemoryKind kind = type == CL_MEM_OBJECT_BUFFER ? MemoryKind::Buffer
                                : type == CL_MEM_OBJECT_PIPE ? MemoryKind::Pipe
                                                             : MemoryKind::Image;
        const auto parent = queryValue<cl_mem>(getInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
        adopt(parent);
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

void endMemoryCreation(TracedCall& call, cl_int result, cl_mem memory)
{
    const ErrnoGuard errnoGuard;
    if (!memory || !call.recorder() || !wasFilledFromHost(memory)) {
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
    call.end<SubjectCallRecord>(result, RecordType::EnqueueCall, Handle{0});
}

cl_device_id onlyDeviceOf(cl_context context)
{
    // With room for one device, the question fails where there are more.
    return queryValue<cl_device_id>(runtime().clGetContextInfo, context, CL_CONTEXT_DEVICES);
}

} // namespace queuescope::inject
