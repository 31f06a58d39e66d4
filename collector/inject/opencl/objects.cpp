#include "collector/inject/opencl/objects.h"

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
        ObjectDetails details{handleOf(queryValue<cl_mem>(getInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT)),
                              static_cast<std::int32_t>(kind), queryValue<std::size_t>(getInfo, memory, CL_MEM_SIZE)};
        if (kind == MemoryKind::Image)
            details.pixelBytes = queryValue<std::size_t>(runtime().clGetImageInfo, memory, CL_IMAGE_ELEMENT_SIZE);
        recorder.appendObject(ObjectEvent::Memory, handleOf(memory), details);
    });
}

void recordAllocation(const void* address, std::size_t bytes, MemoryKind kind)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendObject(ObjectEvent::Memory, handleOf(address), {0, static_cast<std::int32_t>(kind), bytes});
}

void recordObject(ObjectEvent event, const void* handle, const void* owner, std::int32_t detail)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendObject(event, handleOf(handle), {handleOf(owner), detail});
}

} // namespace queuescope::inject
