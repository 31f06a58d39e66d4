#include "collector/cupti/libraries.h"

#include <cstdlib>
#include <dlfcn.h>
#include <stdexcept>
#include <string>
#include <vector>

namespace queuescope::cupti {

namespace {

/// Returns the folders to look in, each with its last slash. An empty one stands for the loader's own search.
std::vector<std::string> cuptiFolders()
{
    if (const char* chosen = std::getenv("QUEUESCOPE_CUPTI_DIR"))
        return {std::string(chosen) + '/'};
    std::vector<std::string> folders{""};
    const char* const roots[]{std::getenv("CUDA_HOME"), std::getenv("CUDA_PATH"), std::getenv("CONDA_PREFIX"),
                              "/usr/local/cuda", "/opt/cuda"};
    for (const char* root : roots) {
        for (const char* below : {"/lib64/", "/extras/CUPTI/lib64/", "/lib/"}) {
            if (root)
                folders.push_back(root + std::string(below));
        }
    }
    return folders;
}

void* openCupti()
{
    for (const std::string& folder : cuptiFolders()) {
        for (const char* name : {"libcupti.so", "libcupti.so.13", "libcupti.so.12"}) {
            if (void* library = dlopen((folder + name).c_str(), RTLD_NOW)) {
                // CUPTI asks the loader for these by name, which finds them only once they are loaded.
                for (const char* part : {"libnvperf_host.so", "libnvperf_target.so"})
                    dlopen((folder + part).c_str(), RTLD_NOW | RTLD_GLOBAL);
                return library;
            }
        }
    }
    throw std::runtime_error("NVIDIA's CUPTI was not found. It comes with the CUDA toolkit, or with cuda-cupti-dev "
                             "from conda-forge. Set QUEUESCOPE_CUPTI_DIR to the folder of libcupti.so");
}

void* functionIn(void* library, const char* name, const char* owner)
{
    void* function = library ? dlsym(library, name) : nullptr;
    if (!function)
        throw std::runtime_error(std::string(owner) + " is missing or too old, as there is no " + name);
    return function;
}

} // namespace

void* cudaFunction(const char* name)
{
    static void* const library = dlopen("libcuda.so.1", RTLD_NOW);
    return functionIn(library, name, "NVIDIA's CUDA driver");
}

void* cuptiFunction(const char* name)
{
    static void* const library = openCupti();
    return functionIn(library, name, "CUPTI");
}

void check(CUresult result, const char* function)
{
    if (result == CUDA_SUCCESS)
        return;
    const char* name = nullptr;
    CUDA_FUNCTION(cuGetErrorName)(result, &name);
    throw std::runtime_error(std::string("under CUDA, ") + function + " failed with " + (name ? name : "an error"));
}

void check(CUptiResult result, const char* function)
{
    if (result == CUPTI_SUCCESS)
        return;
    if (result == CUPTI_ERROR_INSUFFICIENT_PRIVILEGES) {
        throw std::runtime_error("NVIDIA's driver lets only root read its counters. An administrator can set the "
                                 "module option NVreg_RestrictProfilingToAdminUsers=0");
    }
    if (result == CUPTI_ERROR_HARDWARE_BUSY)
        throw std::runtime_error("another profiler is using the GPU's counters, such as Nsight, DCGM or Queuescope");
    const char* name = nullptr;
    CUPTI_FUNCTION(cuptiGetResultString)(result, &name);
    throw std::runtime_error(std::string(function) + " failed with " + (name ? name : "an error") +
                             ". Another profiler may be using the GPU, or CUPTI may not suit the driver");
}

} // namespace queuescope::cupti
