#include "collector/replay/nvidia/cuda_job.h"

#include "collector/format/hex.h"
#include "collector/format/require.h"
#include "collector/format/text_parts.h"

#include <array>
#include <map>
#include <regex>
#include <sstream>
#include <utility>

namespace queuescope::replay {

using namespace wire;

namespace {

enum class Space { Value, Global, Local, Constant };

constexpr std::size_t rangeWords = 10;

/// Keeps one kernel of a module, and rewrites it line by line.
class PtxPatcher {
public:
    explicit PtxPatcher(const CapturedLaunch& launch) : m_launch(launch) {}

    std::string patched(const std::string& ptx)
    {
        std::string head;
        std::string body;
        bool isInOtherKernel = false;
        for (const std::string& line : partsOf(ptx.substr(0, ptx.find('\0')), '\n')) {
            if (const std::size_t entry = line.find(".entry "); entry != std::string::npos && line.starts_with('.')) {
                m_isInHeading = line.substr(entry + 7).starts_with(m_launch.kernel + '(');
                isInOtherKernel = !m_isInHeading;
            }
            if (!isInOtherKernel)
                body += patchedLine(line) + '\n';
            if (line.starts_with(".address_size"))
                head = std::exchange(body, {});
            isInOtherKernel = isInOtherKernel && line != "}";
            m_isInHeading = m_isInHeading && line != "{";
        }
        if (spaces.size() != m_launch.arguments.size())
            throw std::runtime_error("its PTX has other parameters than its source");
        head += ".const .align 4 .b32 qs_range[" + std::to_string(rangeWords) + "];\n";
        head += ".extern .shared .align 128 .b8 qs_local[];\n";
        for (std::size_t index = 0; index < spaces.size(); ++index) {
            if (spaces[index] == Space::Constant) {
                head += ".const .align 128 .b8 qs_constant" + std::to_string(index) + '[' +
                        std::to_string(std::max<std::uint64_t>(1, m_launch.arguments[index].bytes)) + "];\n";
            }
        }
        return head + body;
    }

    std::vector<Space> spaces; ///< There is one for each parameter.

private:
    std::string patchedLine(const std::string& line)
    {
        static const std::regex range(R"(mov\.[bu]32\s+(%\w+),\s*%envreg(\d+);)");
        static const std::regex load(R"(ld\.param\.[bu](32|64)\s+(%\w+),\s*\[(\w+)\];)");
        std::smatch match;
        if (m_isInHeading && line.find(".param") != std::string::npos)
            return patchedParameter(line);
        if (line.find("%envreg") != std::string::npos) {
            if (!std::regex_search(line, match, range) || std::stoul(match[2]) >= rangeWords)
                throw std::runtime_error("its PTX needs a part of OpenCL's runtime that CUDA lacks");
            return "\tld.const.b32 " + match.str(1) + ", [qs_range+" + std::to_string(4 * std::stoul(match[2])) + "];";
        }
        // CUDA has printf in its runtime, and crashes on a bare declaration.
        if (line.starts_with(".func") && line.ends_with(" vprintf"))
            return ".extern " + line;
        if (line.find("ld.param.") == std::string::npos || !std::regex_search(line, match, load))
            return line;
        const auto parameter = m_indices.find(match[3]);
        const Space space = parameter == m_indices.end() ? Space::Value : spaces[parameter->second];
        const std::string type = ".u" + match.str(1) + ' ';
        const std::string target = match[2];
        if (space == Space::Constant)
            return "\tmov" + type + target + ", qs_constant" + std::to_string(parameter->second) + ';';
        if (space != Space::Local)
            return line;
        return line + " { .reg " + type + "qs_base; mov" + type + "qs_base, qs_local; add" + type + target + ", " +
               target + ", qs_base; }";
    }

    std::string patchedParameter(const std::string& line)
    {
        static const std::regex name(R"(\w+_param_\d+)");
        static const std::regex pointer(R"(\.ptr\s+\.(global|shared|const)(\s+\.align\s+\d+)?)");
        std::smatch match;
        std::regex_search(line, match, name);
        m_indices[match.str()] = spaces.size();
        if (!std::regex_search(line, match, pointer))
            spaces.push_back(Space::Value);
        else if (match[1] == "global")
            spaces.push_back(Space::Global);
        else
            spaces.push_back(match[1] == "shared" ? Space::Local : Space::Constant);
        const bool isKept = spaces.back() == Space::Value || spaces.back() == Space::Global;
        return isKept ? line : std::regex_replace(line, pointer, "");
    }

    const CapturedLaunch& m_launch;
    std::map<std::string, std::size_t> m_indices;
    bool m_isInHeading = false;
};

/// A job can pass a pointer only as a whole argument, and has no images.
void requirePlainArguments(const CapturedLaunch& launch)
{
    for (const CapturedArgument& argument : launch.arguments) {
        require(argument.kind != ArgumentKind::Image && argument.kind != ArgumentKind::Sampler,
                "it takes an image or a sampler, which cannot be replayed under CUDA");
    }
    require(!launch.hasNestedPointers,
            "it finds pointers in structures or in memory, which cannot be replayed under CUDA");
}

std::string valueStep(std::string_view bytes)
{
    return "value " + hexOf({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}) + '\n';
}

std::string argumentSteps(const CapturedLaunch& launch, const std::vector<Space>& spaces)
{
    std::ostringstream steps;
    std::uint64_t localBytes = 0;
    for (std::size_t index = 0; index < spaces.size(); ++index) {
        const CapturedArgument& argument = launch.arguments[index];
        const bool isBuffer = argument.kind == ArgumentKind::Buffer || argument.kind == ArgumentKind::Pointer;
        if (spaces[index] == Space::Value) {
            steps << valueStep(argument.value);
        } else if (spaces[index] == Space::Local) {
            constexpr std::uint64_t alignment = 16;
            localBytes = (localBytes + alignment - 1) / alignment * alignment;
            steps << valueStep(packed(localBytes));
            localBytes += argument.bytes;
        } else if (spaces[index] == Space::Global && isBuffer) {
            steps << "pointer " << argument.memory << ' ' << argument.offset << '\n';
        } else {
            steps << valueStep(packed(std::uint64_t{0}));
        }
        if (spaces[index] == Space::Constant && isBuffer) {
            steps << "constant qs_constant" << index << ' ' << inputFileOf(argument.memory) << ' ' << argument.offset
                  << ' ' << argument.bytes << '\n';
        }
    }
    steps << "local " << localBytes << '\n';
    return steps.str();
}

} // namespace

std::string cudaOutputFileOf(std::uint32_t buffer)
{
    return "buffer-" + std::to_string(buffer) + ".cuda";
}

CudaJob cudaJobFor(const CapturedLaunch& launch, const std::string& ptx)
{
    requirePlainArguments(launch);
    PtxPatcher patcher(launch);
    CudaJob job{.ptx = patcher.patched(ptx)};
    std::ostringstream steps;
    steps << "device " << launch.device.substr(0, launch.device.find('\t')) << '\n';
    steps << "kernel " << ptxFileName << ' ' << launch.kernel << '\n';
    // The words are the first group, the global offset and the number of groups, three of each, and the dimensions.
    std::array<std::uint32_t, rangeWords> range{0, 0, 0, 0, 0, 0, 1, 1, 1};
    range.back() = static_cast<std::uint32_t>(launch.globalSize.size());
    for (std::size_t axis = 0; axis < launch.globalSize.size(); ++axis) {
        const std::uint64_t groups = launch.globalSize[axis] / std::max<std::uint64_t>(1, launch.localSize.at(axis));
        if (groups > (axis == 0 ? INT32_MAX : UINT16_MAX))
            throw std::runtime_error("it has more work-groups in one dimension than a CUDA launch can have");
        range.at(3 + axis) = static_cast<std::uint32_t>(launch.offset.at(axis));
        range.at(6 + axis) = static_cast<std::uint32_t>(groups);
        steps << "axis " << groups << ' ' << launch.localSize[axis] << '\n';
    }
    job.range.assign(reinterpret_cast<const char*>(range.data()), sizeof range);
    steps << "constant qs_range " << rangeFileName << " 0 " << sizeof range << '\n';
    // These two options act after the PTX.
    const std::string options = summaryOf(launch).options;
    static const std::regex registerLimit(R"(-cl-nv-maxrregcount[= ]\s*(\d+))");
    if (std::smatch match; std::regex_search(options, match, registerLimit))
        steps << "most-registers " << match[1] << '\n';
    if (options.find("-cl-opt-disable") != std::string::npos)
        steps << "unoptimised\n";
    for (std::uint32_t buffer = 0; buffer < launch.memories.size(); ++buffer)
        steps << "buffer " << inputFileOf(buffer) << ' ' << cudaOutputFileOf(buffer) << '\n';
    job.steps = steps.str() + argumentSteps(launch, patcher.spaces);
    return job;
}

} // namespace queuescope::replay
