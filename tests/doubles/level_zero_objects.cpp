// The test driver's device, context, memory and modules.
#include "tests/doubles/level_zero_driver.h"

#include <cstring>

using namespace queuescope::driver;

struct _ze_driver_handle_t {
    std::array<void*, 8> reserved{};
};
struct _ze_device_handle_t : _ze_driver_handle_t {};
struct _ze_context_handle_t {};
struct _ze_module_build_log_handle_t {
    std::string text;
};

namespace {

_ze_driver_handle_t theDriver;
_ze_device_handle_t theDevice;

ze_result_t listDrivers(std::uint32_t* count, ze_driver_handle_t* drivers)
{
    return answerList(count, drivers, 1, [](auto& driver, auto) { driver = &theDriver; });
}

ze_result_t initDrivers(std::uint32_t* count, ze_driver_handle_t* drivers, void*)
{
    return listDrivers(count, drivers);
}

ze_result_t allocate(std::size_t bytes, void** address)
{
    *address = std::calloc(1, bytes);
    log("made memory");
    return success;
}

template <typename Object>
ze_result_t destroy(Object* object)
{
    delete object;
    return success;
}

ze_result_t getDeviceProperties(ze_device_handle_t, ze_device_properties_t* properties)
{
    const bool wantsFrequency = properties->stype == ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2;
    *properties = {.stype = properties->stype,
                   .pNext = properties->pNext,
                   .type = ZE_DEVICE_TYPE_GPU,
                   .vendorId = 0x8086,
                   .coreClockRate = 1300,
                   .maxMemAllocSize = 1 << 30,
                   .numThreadsPerEU = 7,
                   .physicalEUSimdWidth = 8,
                   .numEUsPerSubslice = 16,
                   .numSubslicesPerSlice = 6,
                   .numSlices = 1,
                   .timerResolution = wantsFrequency ? ticksPerSecond : 1'000'000'000 / ticksPerSecond,
                   .timestampValidBits = std::min(64U, validBits() + 4),
                   .kernelTimestampValidBits = validBits(),
                   .uuid = {{0x86, 0x80, 7}}};
    std::strcpy(properties->name, "Test Double GPU");
    return success;
}

} // namespace

ze_result_t zeGetGlobalProcAddrTable(ze_api_version_t version, ze_global_dditable_t* table)
{
    table->pfnInit = [](ze_init_flags_t) { return success; };
    if (version >= ZE_MAKE_VERSION(1, 10))
        reinterpret_cast<decltype(&initDrivers)*>(table)[1] = initDrivers;
    return success;
}

ze_result_t zeGetDriverProcAddrTable(ze_api_version_t, ze_driver_dditable_t* table)
{
    table->pfnGet = listDrivers;
    table->pfnGetApiVersion = [](ze_driver_handle_t, ze_api_version_t* version) {
        *version = ZE_API_VERSION_1_3;
        return success;
    };
    table->pfnGetProperties = [](ze_driver_handle_t, ze_driver_properties_t* properties) {
        properties->driverVersion = 1 << 24 | 3 << 16 | 999;
        return success;
    };
    table->pfnGetExtensionProperties = [](ze_driver_handle_t, std::uint32_t* count, ze_driver_extension_properties_t*) {
        *count = 0;
        return success;
    };
    return success;
}

ze_result_t zeGetDeviceProcAddrTable(ze_api_version_t, ze_device_dditable_t* table)
{
    table->pfnGet = [](ze_driver_handle_t, std::uint32_t* count, ze_device_handle_t* devices) {
        return answerList(count, devices, 1, [](auto& device, auto) { device = &theDevice; });
    };
    table->pfnGetProperties = getDeviceProperties;
    table->pfnGetComputeProperties = [](ze_device_handle_t, ze_device_compute_properties_t* properties) {
        properties->maxTotalGroupSize = properties->maxGroupSizeX = properties->maxGroupSizeY =
            properties->maxGroupSizeZ = 512;
        properties->maxGroupCountX = properties->maxGroupCountY = properties->maxGroupCountZ = UINT32_MAX;
        properties->maxSharedLocalMemory = 64 << 10;
        return success;
    };
    table->pfnGetSubDevices = [](auto, std::uint32_t* count, auto* devices) {
        return answerList(count, devices, tileCount(), [](auto& tile, auto) { tile = &theDevice; });
    };
    table->pfnGetModuleProperties = [](auto...) { return success; };
    table->pfnGetMemoryAccessProperties = [](auto, ze_device_memory_access_properties_t* properties) {
        properties->hostAllocCapabilities = properties->deviceAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW;
        return success;
    };
    table->pfnGetCommandQueueGroupProperties = [](ze_device_handle_t, std::uint32_t* count,
                                                  ze_command_queue_group_properties_t* groups) {
        return answerList(count, groups, 2, [](auto& group, std::uint32_t ordinal) {
            group.numQueues = 1;
            group.flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY |
                          (ordinal == 0 ? ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE : 0);
        });
    };
    table->pfnGetGlobalTimestamps = [](ze_device_handle_t, std::uint64_t* host, std::uint64_t* device) {
        *host = queuescope::os::hostNanoseconds();
        *device = wrapped(ticksAt(*host), validBits() + 4);
        return hasFault("no-clock") ? ZE_RESULT_ERROR_UNSUPPORTED_FEATURE : success;
    };
    table->pfnPciGetPropertiesExt = [](ze_device_handle_t, ze_pci_ext_properties_t* properties) {
        properties->address = {0xFFFF, 3, 0, 0};
        return success;
    };
    return success;
}

ze_result_t zeGetContextProcAddrTable(ze_api_version_t, ze_context_dditable_t* table)
{
    table->pfnCreate = [](ze_driver_handle_t, const ze_context_desc_t*, ze_context_handle_t* context) {
        *context = new _ze_context_handle_t;
        return success;
    };
    table->pfnDestroy = destroy;
    table->pfnMakeMemoryResident = [](auto...) { return success; };
    return success;
}

ze_result_t zeGetMemProcAddrTable(ze_api_version_t, ze_mem_dditable_t* table)
{
    table->pfnAllocHost = [](auto, auto, std::size_t bytes, auto, void** address) { return allocate(bytes, address); };
    table->pfnAllocDevice = [](auto, auto, std::size_t bytes, auto, auto, void** address) {
        return allocate(bytes, address);
    };
    table->pfnAllocShared = [](auto, auto, auto, std::size_t bytes, auto, auto, void** address) {
        return allocate(bytes, address);
    };
    table->pfnFree = [](ze_context_handle_t, void* address) {
        std::free(address);
        log("freed memory");
        return success;
    };
    return success;
}

ze_result_t zeGetImageProcAddrTable(ze_api_version_t, ze_image_dditable_t* table)
{
    table->pfnCreate = [](auto, auto, auto, ze_image_handle_t* image) {
        *image = reinterpret_cast<ze_image_handle_t>(new int);
        return success;
    };
    table->pfnDestroy = [](ze_image_handle_t image) { return destroy(reinterpret_cast<int*>(image)); };
    return success;
}

ze_result_t zeGetModuleProcAddrTable(ze_api_version_t, ze_module_dditable_t* table)
{
    table->pfnCreate = [](auto, auto, const ze_module_desc_t* description, ze_module_handle_t* module,
                          ze_module_build_log_handle_t* buildLog) {
        const std::string bytes(description->pInputModule, description->pInputModule + description->inputSize);
        if (buildLog)
            *buildLog = new _ze_module_build_log_handle_t{bytes == "broken" ? "error: it is broken" : ""};
        if (bytes == "broken")
            return ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
        *module = new _ze_module_handle_t{bytes};
        return success;
    };
    table->pfnGetProperties = [](auto...) { return success; };
    table->pfnDestroy = destroy;
    return success;
}

ze_result_t zeGetModuleBuildLogProcAddrTable(ze_api_version_t, ze_module_build_log_dditable_t* table)
{
    table->pfnGetString = [](ze_module_build_log_handle_t buildLog, std::size_t* size, char* text) {
        *size = buildLog->text.size() + 1;
        if (text)
            std::strcpy(text, buildLog->text.c_str());
        return success;
    };
    table->pfnDestroy = destroy;
    return success;
}

ze_result_t zetGetModuleProcAddrTable(ze_api_version_t, zet_module_dditable_t* table)
{
    // As with Intel's native format, the module is its own debug information.
    table->pfnGetDebugInfo = [](zet_module_handle_t module, auto, std::size_t* size, std::uint8_t* bytes) {
        *size = module->bytes.size();
        if (bytes)
            std::memcpy(bytes, module->bytes.data(), *size);
        return success;
    };
    return success;
}

ze_result_t zeGetKernelProcAddrTable(ze_api_version_t, ze_kernel_dditable_t* table)
{
    table->pfnCreate = [](ze_module_handle_t module, const ze_kernel_desc_t* description, ze_kernel_handle_t* kernel) {
        *kernel = new _ze_kernel_handle_t{.name = description->pKernelName,
                                          .isCounted = module->bytes.find("__spirv_BuiltInGlobalInvocationId") !=
                                                       std::string::npos};
        (*kernel)->isTraced = module->bytes.find("__spirv_BuiltInEnqueuedWorkgroupSize") != std::string::npos;
        if ((*kernel)->isCounted)
            std::ofstream(setting("TEST_ZE_LOG", "/dev/null") + ".spv") << module->bytes;
        return success;
    };
    table->pfnDestroy = destroy;
    table->pfnGetName = [](ze_kernel_handle_t kernel, std::size_t* size, char* name) {
        *size = kernel->name.size() + 1;
        if (name)
            std::strcpy(name, kernel->name.c_str());
        return success;
    };
    table->pfnSetGroupSize = [](auto...) { return success; };
    table->pfnSetIndirectAccess = [](auto...) { return success; };
    table->pfnSetArgumentValue = [](ze_kernel_handle_t kernel, std::uint32_t index, std::size_t size,
                                    const void* value) {
        if (index < 2)
            std::memcpy(index == 0 ? static_cast<void*>(&kernel->data) : &kernel->microseconds, value, size);
        if (index == 3)
            std::memcpy(&kernel->sums, value, size);
        return index < (kernel->isCounted || kernel->isTraced ? 4 : 3) ? success
                                                                       : ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
    };
    table->pfnGetProperties = [](auto, ze_kernel_properties_t* properties) {
        properties->numKernelArgs = 3;
        properties->maxSubgroupSize = 16;
        properties->localMemSize = 1024;
        properties->privateMemSize = 64;
        return success;
    };
    return success;
}
