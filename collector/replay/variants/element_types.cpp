#include "collector/replay/variants/element_types.h"

#include "collector/replay/opencl/replay_program.h"

#include <bit>
#include <map>

namespace queuescope::replay {

using namespace wire;

namespace {

std::optional<ElementType> builtInType(std::string name)
{
    using enum NumberKind;
    static const std::map<std::string, ElementType> types{
        {"char", {Signed, 1}},   {"uchar", {Unsigned, 1}}, {"short", {Signed, 2}},   {"ushort", {Unsigned, 2}},
        {"int", {Signed, 4}},    {"uint", {Unsigned, 4}},  {"long", {Signed, 8}},    {"ulong", {Unsigned, 8}},
        {"half", {Floating, 2}}, {"float", {Floating, 4}}, {"double", {Floating, 8}}};
    name.erase(name.find_last_not_of("0123456789") + 1);
    const auto found = types.find(name);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

/// Returns the first bytes of an array of that type, each of whose elements the device has set to 1.5.
std::string onesAndHalvesAs(const std::string& type, CapturedLaunch launch)
{
    launch.units.at(indexOfKernelsUnit(launch)).code +=
        "\n__kernel void queuescope_probe(__global " + type + "* p) { p[get_global_id(0)] = (" + type + ")(1.5f); }\n";
    const ReplayDevice device(launch.device);
    const Owned<cl_program> program = buildProgram(device, launch);
    const Owned<cl_kernel> kernel(clCreateKernel(program.get(), "queuescope_probe", nullptr), clReleaseKernel);
    const std::size_t elements = 16;
    const Owned<cl_mem> buffer(clCreateBuffer(device.context(), 0, elements * sizeof(cl_double16), nullptr, nullptr),
                               clReleaseMemObject);
    const cl_mem argument = buffer.get();
    checkOpenCl(clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &argument), "clSetKernelArg");
    checkOpenCl(
        clEnqueueNDRangeKernel(device.queue(), kernel.get(), 1, nullptr, &elements, nullptr, 0, nullptr, nullptr),
        "clEnqueueNDRangeKernel");
    std::string bytes(elements, '\0');
    checkOpenCl(
        clEnqueueReadBuffer(device.queue(), argument, CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
    return bytes;
}

/// Finds what a typedef stands for by running a small kernel, since an #if in the source may choose the type.
ElementType typeBehind(const std::string& name, const CapturedLaunch& launch)
try {
    const std::string bytes = onesAndHalvesAs(name, launch);
    constexpr std::uint16_t asHalf = 0x3E00;
    for (const std::string& number : {packed(asHalf), packed(1.5F), packed(1.5)}) {
        if (bytes.starts_with(number))
            return {NumberKind::Floating, static_cast<std::uint32_t>(number.size())};
    }
    // An integer has become 1, so the next 1 shows its width. The sign would only change how a value is shown.
    const std::size_t width = bytes.find('\1', 1);
    const bool isInteger = bytes.front() == 1 && std::has_single_bit(width);
    return isInteger ? ElementType{NumberKind::Signed, static_cast<std::uint32_t>(width)} : ElementType();
} catch (const std::runtime_error&) {
    return {}; // A number cannot be cast to a structure.
}

ElementType typeOf(const CapturedArgument& argument, const CapturedLaunch& launch)
{
    if (argument.kind == ArgumentKind::Image && argument.image.channelType == CL_FLOAT)
        return {NumberKind::Floating, 4};
    if (argument.kind == ArgumentKind::Image && argument.image.channelType == CL_HALF_FLOAT)
        return {NumberKind::Floating, 2};
    if (std::ranges::count(argument.typeName, '*') != 1)
        return {};
    const std::string name = argument.typeName.substr(0, argument.typeName.find('*'));
    if (const std::optional<ElementType> type = builtInType(name))
        return *type;
    return summaryOf(launch).source.empty() ? ElementType() : typeBehind(name, launch);
}

} // namespace

ElementType elementTypeOf(const CapturedLaunch& launch, std::uint32_t memory)
{
    std::vector<ElementType> types;
    for (const CapturedArgument& argument : launch.arguments) {
        if (reachesMemory(argument) && argument.memory == memory)
            types.push_back(typeOf(argument, launch));
    }
    const bool areAlike = !types.empty() && std::ranges::count(types, types.front()) == std::ssize(types);
    return areAlike ? types.front() : ElementType();
}

} // namespace queuescope::replay
