#include "collector/inject/apis/level_zero/devices.h"

#include "collector/devices/intel_ip_version.h"
#include "collector/format/metrics.h"
#include "collector/inject/core/common_records.h"

#include <map>

namespace queuescope::inject::ze {

using namespace wire;

namespace {

using Facts = std::vector<std::pair<const char*, std::string>>;

/// Returns the version text of Intel's driver, whose version number has only the build's part right.
std::string versionTextOf(ze_driver_handle_t driver)
{
    void* function = nullptr;
    void* ownHandle = nullptr;
    if (loader.zeDriverGetExtensionFunctionAddress(driver, "zeIntelGetDriverVersionString", &function) !=
            ZE_RESULT_SUCCESS ||
        !function || loader.zelLoaderTranslateHandle(0, driver, &ownHandle) != ZE_RESULT_SUCCESS)
        return {};
    const auto getText = reinterpret_cast<ze_result_t (*)(void*, char*, std::size_t*)>(function);
    std::size_t size = 0;
    getText(ownHandle, nullptr, &size);
    std::string text(size, '\0');
    return size != 0 && getText(ownHandle, text.data(), &size) == ZE_RESULT_SUCCESS ? text.c_str() : "";
}

std::uint64_t euCountOf(ze_device_handle_t device)
{
    ze_eu_count_ext_t count{ZE_STRUCTURE_TYPE_EU_COUNT_EXT};
    ze_device_properties_t properties{ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2, &count};
    loader.zeDeviceGetProperties(device, &properties);
    // The product is too high where slices differ in size.
    return count.numTotalEUs != 0
               ? count.numTotalEUs
               : std::uint64_t{properties.numSlices} * properties.numSubslicesPerSlice * properties.numEUsPerSubslice;
}

std::string ipVersionOf(ze_device_handle_t device)
{
    // This is ze_device_ip_version_ext_t, which older headers lack.
    struct {
        std::uint32_t type = 0x1000F;
        const void* next = nullptr;
        std::uint32_t version = 0;
    } ip;
    ze_device_properties_t properties{ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2, &ip};
    loader.zeDeviceGetProperties(device, &properties);
    return intelIpVersionText(ip.version);
}

void addDriverFacts(Facts& facts, ze_driver_handle_t driver)
{
    ze_driver_properties_t properties{ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES};
    ze_api_version_t api{};
    if (!driver || loader.zeDriverGetProperties(driver, &properties) != ZE_RESULT_SUCCESS ||
        loader.zeDriverGetApiVersion(driver, &api) != ZE_RESULT_SUCCESS)
        return;
    const std::uint32_t version = properties.driverVersion;
    std::string text = versionTextOf(driver);
    if (text.empty())
        text = std::to_string(version >> 24) + '.' + std::to_string(version >> 16 & 0xFF) + '.' +
               std::to_string(version & 0xFFFF);
    facts.emplace_back("Driver", text);
    facts.emplace_back("Version", "Level Zero " + std::to_string(api >> 16) + '.' + std::to_string(api & 0xFFFF));
}

Facts factsOf(ze_device_handle_t device, const ze_device_properties_t& properties)
{
    const std::string vendor = std::to_string(properties.vendorId);
    Facts facts{{"Platform", "Level Zero"},
                {"Name", {properties.name, strnlen(properties.name, sizeof properties.name)}},
                {"Vendor", vendor == Vendor::Intel ? "Intel" : ""},
                {"Vendor ID", vendor},
                {"UUID", hexOf(properties.uuid.id)},
                {"PCI Address", loader.pciAddressOf(device)},
                {"Unified Memory", (properties.flags & ZE_DEVICE_PROPERTY_FLAG_INTEGRATED) != 0 ? "yes" : "no"}};
    const auto add = [&](const char* name, std::uint64_t number) {
        facts.emplace_back(name, number != 0 ? std::to_string(number) : "");
    };
    add("Max Compute Units", euCountOf(device));
    add("Threads per EU", properties.numThreadsPerEU);
    add("EUs per Core", properties.numEUsPerSubslice);
    if (vendor == Vendor::Intel)
        facts.emplace_back("IP Version", ipVersionOf(device));
    add("Max Clock Frequency", properties.coreClockRate);
    add("Max Allocation", properties.maxMemAllocSize);
    add("Timer Resolution", properties.timerResolution != 0 ? 1'000'000'000 / properties.timerResolution : 0);
    ze_device_compute_properties_t compute{ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES};
    loader.zeDeviceGetComputeProperties(device, &compute);
    add("Max Work Group Size", compute.maxTotalGroupSize);
    add("Local Memory", compute.maxSharedLocalMemory);
    std::uint64_t memoryBytes = 0;
    for (const auto& memory : listOf(ze_device_memory_properties_t{ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES},
                                     loader.zeDeviceGetMemoryProperties, device))
        memoryBytes += memory.totalSize;
    add("Global Memory", memoryBytes);
    return facts;
}

DeviceKind kindOf(ze_device_type_t type)
{
    switch (type) {
    case ZE_DEVICE_TYPE_GPU: return DeviceKind::Gpu;
    case ZE_DEVICE_TYPE_CPU: return DeviceKind::Cpu;
    default: return DeviceKind::Accelerator;
    }
}

} // namespace

void recordDevice(ze_device_handle_t device, ze_driver_handle_t driver, ze_device_handle_t parent)
{
    describe([&](ThreadRecorder& recorder) {
        const CollectionState<std::map<ze_device_handle_t, ze_driver_handle_t>> drivers;
        if (drivers->contains(parent))
            driver = drivers->at(parent);
        if (!drivers->emplace(device, driver).second)
            return;
        const ze_device_properties_t properties = loader.propertiesOf(device);
        Facts facts = factsOf(device, properties);
        addDriverFacts(facts, driver);
        for (const auto& [name, value] : facts) {
            if (!value.empty())
                recorder.appendText(TextField::DeviceFact, handleOf(device), name + ('\t' + value));
        }
        recorder.appendObject(ObjectEvent::Device, handleOf(device),
                              {handleOf(parent), static_cast<std::int32_t>(kindOf(properties.type))});
    });
}

void recordQueue(const void* queue, const QueueTraits& traits)
{
    recordDevice(traits.engine.device);
    recordObject(ObjectEvent::Queue, queue, traits.engine.device, traits.isInOrder ? 0 : QueueFlag::OutOfOrder);
}

void recordKernelFacts(ThreadRecorder& recorder, ze_kernel_handle_t kernel, const char* name, ze_device_handle_t device)
{
    recorder.appendText(TextField::KernelName, handleOf(kernel), name);
    RegisterFileSize registerFile;
    ze_kernel_properties_t properties{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES, &registerFile};
    if (loader.zeKernelGetProperties(kernel, &properties) != ZE_RESULT_SUCCESS) {
        // Other drivers may refuse Intel's extension.
        properties.pNext = nullptr;
        if (loader.zeKernelGetProperties(kernel, &properties) != ZE_RESULT_SUCCESS)
            return;
    }
    recorder.appendKernelResources(kernel, device,
                                   {properties.maxSubgroupSize, properties.localMemSize, properties.privateMemSize,
                                    properties.spillMemSize, registerFile.registers});
}

std::optional<Allocation> allocationAt(ze_context_handle_t context, const void* address)
{
    ze_memory_allocation_properties_t properties{ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES};
    Allocation allocation;
    if (!address ||
        loader.zeMemGetAllocProperties(context, address, &properties, &allocation.device) != ZE_RESULT_SUCCESS ||
        properties.type == ZE_MEMORY_TYPE_UNKNOWN ||
        loader.zeMemGetAddressRange(context, address, &allocation.base, &allocation.bytes) != ZE_RESULT_SUCCESS)
        return std::nullopt;
    if (properties.type != ZE_MEMORY_TYPE_HOST)
        allocation.kind = properties.type == ZE_MEMORY_TYPE_DEVICE ? MemoryKind::DeviceUsm : MemoryKind::SharedUsm;
    return allocation;
}

} // namespace queuescope::inject::ze
