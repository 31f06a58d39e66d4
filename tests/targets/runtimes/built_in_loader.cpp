// Holds a loader of its own for the driver that its first argument names, and makes a context through it. With a second
// argument it takes the layer in OPENCL_LAYERS, in the only way that Khronos's loader has used since May 2026.
#include <CL/cl_icd.h>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

namespace {

template <typename Function>
Function* functionIn(const char* library, const char* name)
{
    void* address = dlsym(dlopen(library, RTLD_NOW), name);
    if (!address) {
        std::fprintf(stderr, "%s has no %s\n", library, name);
        std::exit(1);
    }
    return reinterpret_cast<Function*>(address);
}

} // namespace

int main(int count, char** arguments)
{
    void* listPlatforms =
        functionIn<void*(const char*)>(arguments[1], "clGetExtensionFunctionAddress")("clIcdGetPlatformIDsKHR");
    cl_platform_id platform = nullptr;
    reinterpret_cast<decltype(&clGetPlatformIDs)>(listPlatforms)(1, &platform, nullptr);
    const cl_icd_dispatch* functions = *reinterpret_cast<const cl_icd_dispatch**>(platform);
    if (count > 2) {
        using InitLayer = cl_int(cl_uint, const cl_icd_dispatch*, cl_uint*, const cl_icd_dispatch**, const cl_ulong*);
        cl_uint entries = sizeof(cl_icd_dispatch) / sizeof(void*);
        auto* const initLayer = functionIn<InitLayer>(std::getenv("OPENCL_LAYERS"), "clInitLayerWithProperties");
        if (initLayer(entries, functions, &entries, &functions, nullptr) != CL_SUCCESS)
            return 1;
    }
    cl_device_id device = nullptr;
    functions->clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
    return functions->clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr) ? 0 : 1;
}
