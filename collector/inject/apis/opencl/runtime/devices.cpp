#include "collector/inject/apis/opencl/runtime/devices.h"

#include "collector/devices/device_identity.h"
#include "collector/devices/intel_ip_version.h"
#include "collector/format/hex.h"
#include "collector/inject/apis/opencl/runtime/amd_address.h"
#include "collector/inject/core/process_recorder.h"

#include <set>

namespace queuescope::inject {
namespace {

using namespace wire;

enum class FactType { Text, Number, Switch };

struct DeviceQuery {
    const char* name;
    cl_device_info key;
    FactType type;
};

constexpr std::array deviceQueries{
    DeviceQuery{"Name", CL_DEVICE_NAME, FactType::Text},
    DeviceQuery{"Vendor", CL_DEVICE_VENDOR, FactType::Text},
    DeviceQuery{"Vendor ID", CL_DEVICE_VENDOR_ID, FactType::Number},
    DeviceQuery{"Driver", CL_DRIVER_VERSION, FactType::Text},
    DeviceQuery{"Version", CL_DEVICE_VERSION, FactType::Text},
    DeviceQuery{"OpenCL C Version", CL_DEVICE_OPENCL_C_VERSION, FactType::Text},
    DeviceQuery{"Max Compute Units", CL_DEVICE_MAX_COMPUTE_UNITS, FactType::Number},
    DeviceQuery{"Max Clock Frequency", CL_DEVICE_MAX_CLOCK_FREQUENCY, FactType::Number},
    DeviceQuery{"Max Work Group Size", CL_DEVICE_MAX_WORK_GROUP_SIZE, FactType::Number},
    DeviceQuery{"Global Memory", CL_DEVICE_GLOBAL_MEM_SIZE, FactType::Number},
    DeviceQuery{"Global Memory Cache", CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, FactType::Number},
    DeviceQuery{"Local Memory", CL_DEVICE_LOCAL_MEM_SIZE, FactType::Number},
    DeviceQuery{"Max Allocation", CL_DEVICE_MAX_MEM_ALLOC_SIZE, FactType::Number},
    DeviceQuery{"Timer Resolution", CL_DEVICE_PROFILING_TIMER_RESOLUTION, FactType::Number},
    DeviceQuery{"Unified Memory", CL_DEVICE_HOST_UNIFIED_MEMORY, FactType::Switch},
    DeviceQuery{"Image Support", CL_DEVICE_IMAGE_SUPPORT, FactType::Switch},
    DeviceQuery{"Extensions", CL_DEVICE_EXTENSIONS, FactType::Text},
};

/// Returns the device's answer as text, which is empty if it gives none.
std::string answer(cl_device_id device, const DeviceQuery& query)
{
    if (query.type == FactType::Text)
        return queryText(runtime().clGetDeviceInfo, device, query.key);
    const std::vector<std::byte> bytes = queryList<std::byte>(runtime().clGetDeviceInfo, device, query.key);
    std::uint64_t number = 0;
    if (bytes.empty() || bytes.size() > sizeof number)
        return {};
    std::memcpy(&number, bytes.data(), bytes.size());
    if (query.type == FactType::Switch)
        return number != 0 ? "yes" : "no";
    return std::to_string(number);
}

DeviceKind kindOf(cl_device_id device)
{
    const auto type = queryValue<cl_device_type>(runtime().clGetDeviceInfo, device, CL_DEVICE_TYPE);
    if ((type & CL_DEVICE_TYPE_GPU) != 0 && (type & CL_DEVICE_TYPE_CPU) != 0)
        return DeviceKind::Other; // A simulator, such as Oclgrind, claims to be of every type.
    if ((type & CL_DEVICE_TYPE_GPU) != 0)
        return DeviceKind::Gpu;
    if ((type & CL_DEVICE_TYPE_CPU) != 0)
        return DeviceKind::Cpu;
    return (type & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? DeviceKind::Accelerator : DeviceKind::Other;
}

/// Whether the answer is a placeholder, and not a fact about this device.
bool isPlaceholder(cl_device_id device, cl_device_info key, const std::string& value)
{
    switch (key) {
    case CL_DEVICE_VENDOR_ID: // PoCL 3.1 gives Intel's for every processor.
        return value == "0" || (isCpu(device) && platformNameOf(device) == poclsName);
    case CL_DEVICE_MAX_CLOCK_FREQUENCY: // Intel's runtime gives 0 on AMD's processors, and Oclgrind 1.
        return value == "0" || value == "1" || isLlvmpipe(runtime().clGetDeviceInfo, device);
    case CL_DEVICE_MAX_COMPUTE_UNITS: return isLlvmpipe(runtime().clGetDeviceInfo, device);
    case CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: // Mesa gives 0 for every device.
    case CL_DEVICE_PROFILING_TIMER_RESOLUTION: return value == "0";
    default: return false;
    }
}

bool hasExtension(cl_device_id device, const char* extension)
{
    return queryText(runtime().clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS).find(extension) != std::string::npos;
}

std::optional<std::size_t> indexInPlatform(cl_device_id device)
{
    constexpr cl_uint mostSiblings = 64;
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    std::vector<cl_device_id> siblings(mostSiblings);
    runtime().clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, mostSiblings, siblings.data(), nullptr);
    const auto place = std::find(siblings.begin(), siblings.end(), device);
    if (place == siblings.end())
        return std::nullopt;
    return place - siblings.begin();
}

/// Returns the device's UUID, or an empty text if it has none.
std::string uuidOf(cl_device_id device)
{
    using Uuid = std::array<unsigned char, CL_UUID_SIZE_KHR>;
    const auto uuid = queryValue<Uuid>(runtime().clGetDeviceInfo, device, CL_DEVICE_UUID_KHR);
    return uuid == Uuid{} ? std::string() : hexOf(uuid);
}

/// Returns the device's PCI address, or an empty text if it has none.
std::string pciAddressOf(cl_device_id device)
{
    if (hasExtension(device, "cl_khr_pci_bus_info")) {
        const auto pci =
            queryValue<cl_device_pci_bus_info_khr>(runtime().clGetDeviceInfo, device, CL_DEVICE_PCI_BUS_INFO_KHR);
        if (pci.pci_domain != 0 || pci.pci_bus != 0 || pci.pci_device != 0) // All zeros are the host bridge's.
            return pciAddress(pci.pci_domain, pci.pci_bus, pci.pci_device, pci.pci_function);
    } else if (hasExtension(device, "cl_amd_device_attribute_query")) {
        return amdPciAddressOf(device, indexInPlatform(device));
    }
    return {};
}

/// Records the facts that each vendor gives in its own way, above all how many threads the device holds.
void recordVendorFacts(cl_device_id device, auto recordFact)
{
    const auto getInfo = runtime().clGetDeviceInfo;
    const auto has = [&](const char* extension) { return hasExtension(device, extension); };
    const auto number = [&](cl_device_info key) { return queryValue<cl_uint>(getInfo, device, key); };
    if (has("cl_intel_device_attribute_query") && kindOf(device) == DeviceKind::Gpu) {
        recordFact("Threads per EU", std::to_string(number(CL_DEVICE_NUM_THREADS_PER_EU_INTEL)));
        recordFact("EUs per Core", std::to_string(number(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL)));
        recordFact("IP Version", intelIpVersionText(number(CL_DEVICE_IP_VERSION_INTEL)));
    } else if (has("cl_nv_device_attribute_query")) {
        recordFact("Compute Capability", std::to_string(number(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV)) + '.' +
                                             std::to_string(number(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV)));
    } else if (has("cl_amd_device_attribute_query") && kindOf(device) == DeviceKind::Gpu) {
        recordFact("Board Name", queryText(getInfo, device, CL_DEVICE_BOARD_NAME_AMD));
        recordFact("SIMDs per Compute Unit", std::to_string(number(CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD)));
        recordFact("GFX IP", std::to_string(number(CL_DEVICE_GFXIP_MAJOR_AMD)) + '.' +
                                 std::to_string(number(CL_DEVICE_GFXIP_MINOR_AMD)));
    }
}

void recordDevice(ThreadRecorder& recorder, cl_device_id device, std::set<cl_device_id>& recorded)
{
    if (!recorded.insert(device).second)
        return;
    const auto parent = queryValue<cl_device_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PARENT_DEVICE);
    if (parent)
        recordDevice(recorder, parent, recorded);
    const auto recordFact = [&](const std::string& name, const std::string& value) {
        if (!value.empty())
            recorder.appendText(TextField::DeviceFact, handleOf(device), name + '\t' + value);
    };
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    recordFact("Platform", platformNameOf(device));
    recordFact("Platform Version", queryText(runtime().clGetPlatformInfo, platform, CL_PLATFORM_VERSION));
    for (const DeviceQuery& query : deviceQueries) {
        if (const std::string value = answer(device, query); !isPlaceholder(device, query.key, value))
            recordFact(query.name, value);
    }
    recordVendorFacts(device, recordFact);

    // Cards of one model differ in nothing but these.
    recordFact("PCI Address", pciAddressOf(device));
    recordFact("UUID", uuidOf(device));
    if (const std::optional<std::size_t> index = indexInPlatform(device))
        recordFact("Index in Platform", std::to_string(*index));

    recorder.appendObject(ObjectEvent::Device, handleOf(device),
                          {handleOf(parent), static_cast<std::int32_t>(kindOf(device))});
}

struct AnnouncedDevices {
    std::set<cl_device_id> devices;
};

void record(std::span<const cl_device_id> devices, bool areNew)
{
    describe([&](ThreadRecorder& recorder) {
        const CollectionState<std::set<cl_device_id>> recorded;
        for (cl_device_id device : devices) {
            if (areNew) {
                recorded->erase(device);
                CollectionState<AnnouncedDevices>()->devices.erase(device);
            }
            recordDevice(recorder, device, *recorded);
        }
    });
}

} // namespace

void recordDevices(std::span<const cl_device_id> devices)
{
    record(devices, false);
}

void recordSubDevices(std::span<const cl_device_id> devices)
{
    record(devices, true);
}

void announceUse(cl_device_id device)
{
    describe([&](ThreadRecorder& recorder) {
        const CollectionState<AnnouncedDevices> announced;
        if (announced->devices.insert(device).second)
            recorder.control().usedCards.add(uuidOf(device), pciAddressOf(device));
    });
}

std::string platformNameOf(cl_device_id device)
{
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    return queryText(runtime().clGetPlatformInfo, platform, CL_PLATFORM_NAME);
}

bool isCpu(cl_device_id device)
{
    return kindOf(device) == DeviceKind::Cpu;
}

bool isIntelsCpuRuntime(cl_device_id device)
{
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    return isCpu(device) && queryText(runtime().clGetPlatformInfo, platform, CL_PLATFORM_VENDOR).starts_with("Intel");
}

KernelResources needsOf(cl_kernel kernel, cl_device_id device)
{
    constexpr std::int64_t unknown = -1;
    const auto getInfo = runtime().clGetKernelWorkGroupInfo;
    KernelResources needs{
        queryValue<std::size_t>(getInfo, kernel, device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)};
    getInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof needs.localBytes, &needs.localBytes, nullptr);
    getInfo(kernel, device, CL_KERNEL_PRIVATE_MEM_SIZE, sizeof needs.privateBytes, &needs.privateBytes, nullptr);
    if (!isCpu(device) && queryValue<cl_uint>(runtime().clGetDeviceInfo, device, CL_DEVICE_VENDOR_ID) == 0x8086) {
        constexpr cl_uint spillBytesQuery = 0x4109;
        constexpr cl_uint registersQuery = 0x425B;
        getInfo(kernel, device, spillBytesQuery, sizeof needs.spillBytes, &needs.spillBytes, nullptr);
        needs.registers = queryValue<cl_uint>(getInfo, kernel, device, registersQuery);
    }
    const std::string platform = platformNameOf(device);
    // For every kernel, PoCL 3.1 gives 1024 private bytes and PoCL 7 gives 0. Clover gives 0 of both kinds.
    if (platform == poclsName && (needs.privateBytes == 1024 || needs.privateBytes == 0))
        needs.privateBytes = unknown;
    if (platform == "Clover")
        needs = {needs.simdWidth};
    if (needs.localBytes == 1 && isNvidias(device)) // That is its answer for none.
        needs.localBytes = 0;
    return needs;
}

bool isNvidias(cl_device_id device)
{
    constexpr cl_uint nvidiasVendorId = 0x10DE;
    return queryValue<cl_uint>(runtime().clGetDeviceInfo, device, CL_DEVICE_VENDOR_ID) == nvidiasVendorId;
}

} // namespace queuescope::inject
