// Prints how many bytes of a thread's stack a round of everyday calls touches, after one to warm the runtime up.
#include "tests/targets/opencl_setup.h"

#include <pthread.h>

using namespace queuescope::target;

namespace {

void* makeEverydayCalls(void* data)
{
    const Setup& cl = *static_cast<const Setup*>(data);
    std::vector<cl_int> values(items);
    cl_command_queue queue = cl.makeQueue();
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, bufferBytes, values.data(), nullptr);
    for (int index = 0; index < 300; ++index)
        CHECK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, bufferBytes, values.data(), 0, nullptr, nullptr));
    CHECK(clFinish(queue));
    CHECK(clReleaseMemObject(buffer));
    CHECK(clReleaseCommandQueue(queue));
    return nullptr;
}

} // namespace

int main()
{
    constexpr std::size_t stackBytes = 1 << 20;
    constexpr char paint = 0x5A;
    Setup cl;
    makeEverydayCalls(&cl);
    auto* stack = static_cast<char*>(std::aligned_alloc(4096, stackBytes));
    std::fill_n(stack, stackBytes, paint);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, stackBytes);
    pthread_t thread{};
    CHECK(pthread_create(&thread, &attributes, makeEverydayCalls, &cl));
    pthread_join(thread, nullptr);
    const char* deepest = std::find_if(stack, stack + stackBytes, [](char byte) { return byte != paint; });
    std::printf("%td\n", stack + stackBytes - deepest);
}
