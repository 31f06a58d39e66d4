#include "collector/inject/capture/spirv_facts.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <set>
#include <spirv/unified1/spirv.hpp>

namespace queuescope::inject {

SpirvFacts factsOfSpirv(std::string_view code)
{
    constexpr std::size_t wordBytes = sizeof(std::uint32_t);
    constexpr std::size_t headerBytes = 5 * wordBytes;
    SpirvFacts facts;
    std::map<std::uint32_t, std::uint32_t> constantIds;
    std::map<std::uint32_t, std::size_t> typeBytes;
    std::set<std::uint32_t> readOnly;
    // Decorations come before types, and those before constants and variables.
    for (code.remove_prefix(std::min(code.size(), headerBytes)); code.size() >= wordBytes;) {
        std::array<std::uint32_t, 4> words{};
        std::memcpy(words.data(), code.data(), std::min(code.size(), sizeof words));
        const std::size_t bytes = (words[0] >> spv::WordCountShift) * wordBytes;
        if (bytes == 0 || bytes > code.size())
            break;
        code.remove_prefix(bytes);
        switch (words[0] & spv::OpCodeMask) {
        case spv::OpDecorate:
            if (words[2] == spv::DecorationSpecId)
                constantIds[words[1]] = words[3];
            else if (words[2] == spv::DecorationConstant || words[2] == spv::DecorationBuiltIn)
                readOnly.insert(words[1]);
            break;
        case spv::OpTypeBool: typeBytes[words[1]] = 1; break;
        case spv::OpTypeInt:
        case spv::OpTypeFloat: typeBytes[words[1]] = words[2] / 8; break;
        case spv::OpSpecConstant:
        case spv::OpSpecConstantTrue:
        case spv::OpSpecConstantFalse:
            if (const auto id = constantIds.find(words[2]); id != constantIds.end())
                facts.constantBytes[id->second] = typeBytes[words[1]];
            break;
        case spv::OpVariable:
            facts.hasVariables |= words[3] == spv::StorageClassCrossWorkgroup && !readOnly.contains(words[2]);
            break;
        default: break;
        }
    }
    return facts;
}

} // namespace queuescope::inject
