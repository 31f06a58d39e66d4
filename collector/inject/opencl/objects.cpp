#include "collector/inject/opencl/objects.h"

#include "collector/inject/opencl/earlier_objects.h"
#include "collector/inject/process_recorder.h"

namespace queuescope::inject {

using namespace wire;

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
        if (cl_device_id home = onlyDeviceOf(queryValue<cl_context>(getInfo, memory, CL_MEM_CONTEXT)))
            recorder.appendObject(ObjectEvent::MemoryHome, handleOf(memory), {handleOf(home)});
    });
}

cl_device_id onlyDeviceOf(cl_context context)
{
    // With room for one device, the question fails where there are more.
    return queryValue<cl_device_id>(runtime().clGetContextInfo, context, CL_CONTEXT_DEVICES);
}

} // namespace queuescope::inject
