#include "collector/instrument/spirv/operations.h"

#include "collector/instrument/spirv/type_sizes.h"

#include <bit>
#include <iterator>
#include <spirv/unified1/OpenCL.std.h>
#include <sstream>

namespace queuescope::instrument {

using namespace spv;

namespace {

std::string mathsFunctionName(std::uint32_t which)
{
    // The specification numbers them in this order.
    std::istringstream list(
        "acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign cos cosh cospi erfc "
        "erf "
        "exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod fract frexp hypot ilogb ldexp lgamma lgamma_r log "
        "log2 "
        "log10 log1p logb mad maxmag minmag modf nan nextafter pow pown powr remainder remquo rint rootn round rsqrt "
        "sin "
        "sincos sinh sinpi sqrt tan tanh tanpi tgamma trunc half_cos half_divide half_exp half_exp2 half_exp10 "
        "half_log "
        "half_log2 half_log10 half_powr half_recip half_rsqrt half_sin half_sqrt half_tan native_cos native_divide "
        "native_exp native_exp2 native_exp10 native_log native_log2 native_log10 native_powr native_recip native_rsqrt "
        "native_sin native_sqrt native_tan clamp degrees max min mix radians step smoothstep sign cross distance "
        "length "
        "normalize fast_distance fast_length fast_normalize");
    static const std::vector<std::string> names{std::istream_iterator<std::string>(list), {}};
    return which < names.size() ? names[which] : std::string();
}

bool isVectorLoadOrStore(std::uint32_t which)
{
    return which >= OpenCLLIB::Vloadn && which <= OpenCLLIB::Vstorea_halfn_r;
}

/// `mask` is the place of the instruction's optional memory operands, which may state an alignment.
MemoryAccess accessTo(Id pointer, Access access, TypeSize size, const Words& operands, std::size_t mask)
{
    const bool statesAlignment = operands.size() > mask + 1 && (operands[mask] & MemoryAccessAlignedMask) != 0;
    return {pointer, access, size.bytes, statesAlignment ? operands[mask + 1] : size.alignment};
}

std::vector<MemoryAccess> accessesOfCopy(const Module& module, const Instruction& copy)
{
    const Words& operands = copy.operands;
    const bool isSized = copy.op == OpCopyMemorySized;
    const TypeSize size = isSized ? TypeSize() : sizeOf(module, module.typeOf(operands[0]).operands[1]);
    MemoryAccess read = accessTo(operands[1], Access::Read, size, operands, isSized ? 3 : 2);
    if (isSized && module[operands[2]].op == OpConstant)
        read.bytes = module[operands[2]].operands[0];
    else if (isSized)
        read.bytes.reset();
    return {read, {operands[0], Access::Write, read.bytes, read.alignment}};
}

std::vector<MemoryAccess> accessesOfBuiltIn(const Module& module, const Instruction& call)
{
    using namespace OpenCLLIB;
    const std::uint32_t which = call.operands[1];
    if (isVectorLoadOrStore(which)) {
        const bool isLoad = which == Vloadn || which == Vload_half || which == Vload_halfn || which == Vloada_halfn;
        const auto [element, count] = elementsOf(module, isLoad ? call.type : module[call.operands.at(2)].type);
        const std::uint64_t each = which > Vstoren ? 2 : sizeOf(module, element.id).bytes;
        const std::size_t index = isLoad ? 2 : 3;
        const bool isAligned = which >= Vloada_halfn;
        const std::uint64_t step = each * (isAligned ? std::bit_ceil(count) : count);
        return {{call.operands.at(index + 1), isLoad ? Access::Read : Access::Write, count * each,
                 isAligned ? step : each, call.operands[index], step}};
    }
    if (!builtInOperationOf(module, call))
        return {};
    // The function stores a second result through this pointer.
    const Instruction& last = module.typeOf(call.operands.back());
    if (last.op != OpTypePointer)
        return {};
    const TypeSize size = sizeOf(module, last.operands[1]);
    return {{call.operands.back(), Access::Write, size.bytes, size.alignment}};
}

} // namespace

std::vector<MemoryAccess> accessesOf(const Module& module, const Instruction& instruction)
{
    const Words& operands = instruction.operands;
    if (instruction.op == OpLoad)
        return {accessTo(operands[0], Access::Read, sizeOf(module, instruction.type), operands, 1)};
    if (instruction.op == OpStore)
        return {accessTo(operands[0], Access::Write, sizeOf(module, module[operands[1]].type), operands, 2)};
    if (instruction.op == OpCopyMemory || instruction.op == OpCopyMemorySized)
        return accessesOfCopy(module, instruction);
    if (module.isOpenClFunction(instruction))
        return accessesOfBuiltIn(module, instruction);
    return {};
}

std::optional<BuiltInOperation> builtInOperationOf(const Module& module, const Instruction& instruction)
{
    using namespace OpenCLLIB;
    if (!module.isOpenClFunction(instruction))
        return std::nullopt;
    const std::uint32_t which = instruction.operands[1];
    if (isVectorLoadOrStore(which) || which == Nan || (which >= Shuffle && which <= Select))
        return std::nullopt;
    const bool isMultiplyAdd = which == Fma || which == Mad || which == SMad24 || which == UMad24 || which == UMad_hi ||
                               (which >= SMad_hi && which <= SMad_sat);
    return BuiltInOperation{module[instruction.operands.at(2)].type, isMultiplyAdd, mathsFunctionName(which)};
}

} // namespace queuescope::instrument
