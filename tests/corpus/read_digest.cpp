// Preloaded into a program, it prints a digest of each buffer that the program reads back. So outputs are compared bit
// for bit, also where the program itself only says "pass".

#include <CL/cl.h>
#include <cstdio>
#include <dlfcn.h>
#include <string_view>

extern "C" cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool /*blocks*/, size_t offset,
                                      size_t size, void* place, cl_uint waitCount, const cl_event* waitList,
                                      cl_event* event)
{
    static const auto next = reinterpret_cast<decltype(&clEnqueueReadBuffer)>(dlsym(RTLD_NEXT, "clEnqueueReadBuffer"));
    const cl_int result = next(queue, buffer, CL_TRUE, offset, size, place, waitCount, waitList, event);
    if (result == CL_SUCCESS)
        std::printf("read %zu bytes: %zx\n", size, std::hash<std::string_view>()({static_cast<char*>(place), size}));
    return result;
}
