#include "collector/replay/nvidia/disassembly.h"

#include "collector/format/text_parts.h"
#include "collector/os/files.h"
#include "collector/replay/nvidia/tools.h"

#include <optional>
#include <regex>
#include <sstream>
#include <unistd.h>
#include <utility>

namespace queuescope::replay {

using namespace wire;

namespace {

constexpr const char* tooManyInstructions = "the kernel has more instructions than a result can hold";

std::optional<std::string> findDisassembler()
{
    const char* path = std::getenv("PATH");
    std::vector<std::string> folders = partsOf(path ? path : "", ':');
    const char* const roots[]{std::getenv("CUDA_HOME"), std::getenv("CUDA_PATH"), std::getenv("CONDA_PREFIX"),
                              "/usr/local/cuda", "/opt/cuda"};
    for (const char* root : roots) {
        if (root)
            folders.push_back(root + std::string("/bin"));
    }
    for (const std::string& folder : folders) {
        if (folder.starts_with('/') && access((folder + "/nvdisasm").c_str(), X_OK) == 0)
            return folder + "/nvdisasm";
    }
    return std::nullopt;
}

/// Returns why the instructions got no text, or nothing if they did.
std::string disassemble(std::vector<KernelInstruction>& instructions, const FunctionOffsets& functions,
                        const std::string& folder)
{
    if (instructions.empty())
        return tooManyInstructions;
    const std::optional<std::string> program = findDisassembler();
    if (!program) {
        return "NVIDIA's nvdisasm was not found. It comes with the CUDA toolkit, or with cuda-nvdisasm from "
               "conda-forge. Put it on the PATH, and collect again";
    }
    constexpr const char* listingName = "kernel.sass";
    std::map<std::uint64_t, std::string> texts;
    if (runTool({*program, "-c", cubinFileName}, folder, listingName))
        texts = readListing(os::contentsOf(folder + '/' + listingName), functions);
    for (KernelInstruction& instruction : instructions) {
        instruction.text = texts[instruction.offset];
        if (instruction.text.empty())
            return *program + " could not read the kernel's code. It may be older than the driver";
    }
    return {};
}

} // namespace

std::map<std::uint64_t, std::string> readListing(const std::string& listing, const FunctionOffsets& functions)
{
    static const std::regex section(R"(\s*\.section\s+\.text\.([^,]+),)");
    static const std::regex instruction(R"(\s*/\*([0-9a-f]{4,12})\*/\s+([^;(]*(?:\([^*][^;]*)?))");
    static const std::regex jump(R"(`\(([^)]+)\))");
    constexpr auto atStart = std::regex_constants::match_continuous;
    std::map<std::uint64_t, std::string> texts;
    std::map<std::string, std::uint64_t> labels;
    std::vector<std::string> openLabels;
    auto function = functions.end();
    std::smatch match;
    for (const std::string& line : partsOf(listing, '\n')) {
        if (std::regex_search(line, match, section, atStart)) {
            function = functions.find(match[1]);
            openLabels.clear();
        } else if (line.starts_with(".L") && line.ends_with(':')) {
            openLabels.push_back(line.substr(0, line.size() - 1));
        } else if (function != functions.end() && std::regex_search(line, match, instruction, atStart)) {
            const std::uint64_t offset = function->second + std::stoull(match[1], nullptr, 16);
            const std::string text = match[2];
            texts[offset] = text.substr(0, text.find_last_not_of(' ') + 1);
            for (const std::string& label : std::exchange(openLabels, {}))
                labels[label] = offset;
        }
    }
    for (auto& [offset, text] : texts) {
        if (!std::regex_search(text, match, jump) || !labels.contains(match[1]))
            continue;
        std::ostringstream replaced;
        replaced << match.prefix() << "0x" << std::hex << labels[match[1]] << match.suffix();
        text = replaced.str();
    }
    return texts;
}

void addAssembly(KernelAnalysis& analysis, const FunctionOffsets& functions, const std::string& folder,
                 std::size_t mostBytes)
{
    std::string problem = disassemble(analysis.instructions, functions, folder);
    if (problem.empty() && packed(analysis).size() > mostBytes)
        problem = tooManyInstructions;
    if (!problem.empty())
        dropInstructions(analysis, problem);
}

} // namespace queuescope::replay
