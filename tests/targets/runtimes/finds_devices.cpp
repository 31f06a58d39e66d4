// Looks for platforms and, with any argument, for a type of device that no runtime here has. It does nothing else.
#include <CL/cl.h>

int main(int count, char**)
{
    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    if (clGetPlatformIDs(1, &platform, nullptr) == CL_SUCCESS && count > 1)
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ACCELERATOR, 1, &device, nullptr);
}
