// Fills a buffer three times. Built once linked to a loader, and once to open the one that its arguments name.
#include <CL/cl.h>
#include <dlfcn.h>

#ifdef OPENS_LOADER
#define CALL(name) reinterpret_cast<decltype(&name)>(dlsym(loader, #name))
#else
#define CALL(name) name
#endif

int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
#ifdef OPENS_LOADER
    if (dlsym(RTLD_DEFAULT, "clFinish"))
        return 2;
    void* loader = dlopen(argv[1], RTLD_NOW | (argc > 2 ? RTLD_DEEPBIND : 0));
#endif
    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    CALL(clGetPlatformIDs)(1, &platform, nullptr);
    CALL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
    cl_context context = CALL(clCreateContext)(nullptr, 1, &device, nullptr, nullptr, nullptr);
    cl_command_queue queue = CALL(clCreateCommandQueue)(context, device, 0, nullptr);
    cl_mem buffer = CALL(clCreateBuffer)(context, 0, 64, nullptr, nullptr);
    for (cl_int pattern = 0; pattern < 3; ++pattern)
        CALL(clEnqueueFillBuffer)(queue, buffer, &pattern, sizeof pattern, 0, 64, 0, nullptr, nullptr);
    return CALL(clFinish)(queue);
}
