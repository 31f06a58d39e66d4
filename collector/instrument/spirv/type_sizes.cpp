#include "collector/instrument/spirv/type_sizes.h"

#include <bit>

namespace queuescope::instrument {

using namespace spv;

std::pair<const Instruction&, std::uint64_t> elementsOf(const Module& module, Id type)
{
    const Instruction& whole = module[type];
    return {whole.op == OpTypeVector ? module[whole.operands[0]] : whole,
            whole.op == OpTypeVector ? whole.operands[1] : 1};
}

TypeSize sizeOf(const Module& module, Id id)
{
    const Instruction& type = module[id];
    const auto aligned = [](std::uint64_t bytes) { return TypeSize{bytes, bytes}; };
    switch (type.op) {
    case OpTypeBool: return aligned(1);
    case OpTypeInt:
    case OpTypeFloat: return aligned((type.operands[0] + 7) / 8);
    case OpTypeVector: return aligned(sizeOf(module, type.operands[0]).bytes * std::bit_ceil(type.operands[1]));
    case OpTypeArray:
        return {sizeOf(module, type.operands[0]).bytes * module[type.operands[1]].operands.at(0),
                sizeOf(module, type.operands[0]).alignment};
    case OpTypeStruct: break;
    default: return aligned(8);
    }
    TypeSize whole;
    const auto padTo = [&](std::uint64_t alignment) {
        whole.bytes = (whole.bytes + alignment - 1) / alignment * alignment;
    };
    for (const Id member : type.operands) {
        const TypeSize part = sizeOf(module, member);
        const std::uint64_t alignment = module.isDecorated(id, DecorationCPacked) ? 1 : part.alignment;
        padTo(alignment);
        whole = {whole.bytes + part.bytes, std::max(whole.alignment, alignment)};
    }
    padTo(whole.alignment);
    return whole;
}

} // namespace queuescope::instrument
