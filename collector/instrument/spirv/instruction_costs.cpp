#include "collector/instrument/spirv/instruction_costs.h"

#include "collector/format/library_headers.h"

#include <algorithm>
#include <bit>
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>
#include <spirv/unified1/OpenCL.std.h>

namespace queuescope::instrument {

using namespace spv;

namespace {

double weightOfCost(CountKind kind, std::uint64_t amount)
{
    using enum CountKind;
    const auto count = static_cast<double>(amount);
    switch (kind) {
    case Fp16:
    case Fp32:
    case Fp64:
    case Barriers: return count;
    case MathBuiltIns: return count * mathsWeight;
    case IntegerOperations: return count * integerWeight;
    case GlobalRead:
    case GlobalWritten:
    case GenericAccessed: return globalAccessWeight;
    case LocalRead:
    case LocalWritten:
    case ConstantRead: return nearAccessWeight;
    case Atomics: return atomicWeight;
    default: return 0;
    }
}

} // namespace

InstructionCosts::InstructionCosts(Module& module, PlanBuilder& plan) : m_module(module), m_plan(plan)
{
    for (const Instruction& one : module.instructions()) {
        if (one.op == OpFunction)
            break;
        const bool isVariable = one.op == OpVariable && one.operands[0] == StorageClassCrossWorkgroup &&
                                !module.isDecorated(one.id, DecorationConstant) &&
                                !module.isDecorated(one.id, DecorationBuiltIn);
        if (isVariable ||
            (one.op != OpExtInst && one.id != 0 &&
             std::any_of(one.uses.begin(), one.uses.end(), [this](Id id) { return m_globalVariables.contains(id); })))
            m_globalVariables.insert(one.id);
    }
}

bool InstructionCosts::followLines(const Instruction& instruction)
{
    const Words& operands = instruction.operands;
    if (instruction.op == OpLine)
        setPlace(operands[0], operands[1]);
    if (instruction.op == OpNoLine || instruction.op == OpLabel)
        m_place = {};
    if (instruction.op != OpExtInst || m_module[operands[0]].textAt(0).find("ebug") == std::string::npos)
        return instruction.op == OpLine || instruction.op == OpNoLine || instruction.op == OpLabel;
    // The sets of debug instructions agree on these numbers.
    if (operands[1] == NonSemanticShaderDebugInfo100DebugLine)
        setPlace(m_module[operands.at(2)].op == OpString ? operands[2] : m_module[operands[2]].operands.at(2),
                 m_module[operands.at(3)].operands.at(0));
    else if (operands[1] == NonSemanticShaderDebugInfo100DebugNoLine)
        m_place = {};
    else if (operands[1] == NonSemanticShaderDebugInfo100DebugScope)
        m_inlinedAt = operands.size() > 3 ? operands[3] : 0;
    return true;
}

void InstructionCosts::setPlace(Id path, std::uint32_t line)
{
    m_path = path;
    m_place = line == 0 ? wire::SourcePlace() : wire::SourcePlace{m_plan.addFile({m_module[path].textAt(0)}), line};
}

wire::SourcePlace InstructionCosts::placeInProgram()
{
    if (m_place.line != 0 && !wire::isLibraryHeader(m_module[m_path].textAt(0)))
        return m_place;
    // After the set and the number of a debug instruction, a call has its line, its scope and the call around it.
    for (Id next = m_inlinedAt; next != 0;) {
        const Words& call = m_module[next].operands;
        const std::size_t scopePlace = m_module[call.at(3)].op == OpExtInst ? 3 : 4; // Intel's set adds a column.
        const Words& scope = m_module[call.at(scopePlace)].operands;
        const Instruction& source =
            m_module[scope.at(scope.at(1) == NonSemanticShaderDebugInfo100DebugFunction ? 4 : 2)];
        const bool hasLiterals = !m_module[call[0]].textAt(0).starts_with("NonSemantic");
        const std::uint32_t line = hasLiterals ? call[2] : m_module[call[2]].operands.at(0);
        const std::string path = source.operands.size() > 2 ? m_module[source.operands[2]].textAt(0) : std::string();
        if (line != 0 && !path.empty() && !wire::isLibraryHeader(path))
            return {m_plan.addFile({path}), line};
        next = call.size() > scopePlace + 1 ? call[scopePlace + 1] : 0;
    }
    return m_place;
}

std::optional<std::uint32_t> InstructionCosts::add(const Instruction& instruction, const Runs& runs)
{
    if (followLines(instruction))
        return std::nullopt;
    m_runs = runs;
    const Words& operands = instruction.operands;
    if (std::any_of(instruction.uses.begin(), instruction.uses.end(),
                    [this](Id id) { return m_globalVariables.contains(id); }))
        m_plan.refuse(usesGlobalVariable);
    if (instruction.op != OpPhi)
        charge(CountKind::Executions, m_inlinedAt);
    switch (instruction.op) {
    case OpIAdd:
    case OpISub:
    case OpIMul:
    case OpUDiv:
    case OpSDiv:
    case OpUMod:
    case OpSRem:
    case OpSMod:
    case OpSNegate:
    case OpShiftRightLogical:
    case OpShiftRightArithmetic:
    case OpShiftLeftLogical:
    case OpBitwiseOr:
    case OpBitwiseXor:
    case OpBitwiseAnd:
    case OpNot:
    case OpBitCount:
    case OpFAdd:
    case OpFSub:
    case OpFMul:
    case OpFDiv:
    case OpFRem:
    case OpFMod:
    case OpVectorTimesScalar: operate(instruction.type, 1); break;
    case OpDot: operate(m_module[operands[0]].type, 1, true); break;
    case OpLoad: move(operands[0], Access::Read, sizeOf(instruction.type).bytes); break;
    case OpStore: move(operands[0], Access::Write, sizeOf(m_module[operands[1]].type).bytes); break;
    case OpCopyMemory:
    case OpCopyMemorySized: {
        const bool isSized = instruction.op == OpCopyMemorySized;
        const std::optional<std::uint32_t> counter =
            isSized && m_module[operands[2]].op != OpConstant ? std::optional(m_plan.addCounter()) : std::nullopt;
        std::uint64_t bytes = 1;
        if (!isSized)
            bytes = sizeOf(m_module.typeOf(operands[0]).operands[1]).bytes;
        else if (!counter)
            bytes = m_module[operands[2]].operands[0];
        m_runs = counter ? Runs(*counter) : runs;
        move(operands[0], Access::Write, bytes);
        move(operands[1], Access::Read, bytes);
        return counter;
    }
    case OpImageRead:
    case OpImageSampleExplicitLod: charge(CountKind::GlobalRead, sizeOf(instruction.type).bytes); break;
    case OpImageWrite: charge(CountKind::GlobalWritten, sizeOf(m_module[operands[2]].type).bytes); break;
    case OpControlBarrier: charge(CountKind::Barriers, 1); break;
    case OpGroupAsyncCopy: m_plan.refuse("a work-group's copies are not counted in SPIR-V"); break;
    case OpExtInst: builtIn(instruction); break;
    default:
        if ((instruction.op >= OpAtomicLoad && instruction.op <= OpAtomicXor) || instruction.op == OpAtomicFAddEXT ||
            instruction.op == OpAtomicFMinEXT || instruction.op == OpAtomicFMaxEXT ||
            instruction.op == OpAtomicFlagTestAndSet || instruction.op == OpAtomicFlagClear)
            charge(CountKind::Atomics, 1);
    }
    return std::nullopt;
}

void InstructionCosts::builtIn(const Instruction& call)
{
    using namespace OpenCLLIB;
    if (m_module[call.operands[0]].textAt(0) != "OpenCL.std")
        return;
    const std::uint32_t which = call.operands[1];
    const bool isLoad = which == Vloadn || which == Vload_half || which == Vload_halfn || which == Vloada_halfn;
    if (which >= Vloadn && which <= Vstorea_halfn_r) {
        const auto [element, count] = elementsOf(isLoad ? call.type : m_module[call.operands.at(2)].type);
        return move(call.operands.at(isLoad ? 3 : 4), isLoad ? Access::Read : Access::Write,
                    count * (which > Vstoren ? 2 : sizeOf(element.id).bytes));
    }
    if (which == Nan || (which >= Shuffle && which <= Select))
        return;
    const bool isMultiplyAdd = which == Fma || which == Mad || which == SMad24 || which == UMad24 || which == UMad_hi ||
                               (which >= SMad_hi && which <= SMad_sat);
    operate(m_module[call.operands.at(2)].type, isMultiplyAdd ? 2 : 1, !isMultiplyAdd);
    // The function stores a second result through this pointer.
    if (const Instruction& last = m_module.typeOf(call.operands.back()); last.op == OpTypePointer)
        move(call.operands.back(), Access::Write, sizeOf(last.operands[1]).bytes);
}

void InstructionCosts::charge(CountKind kind, std::uint64_t amount)
{
    if (!m_weights)
        m_plan.addCost(m_runs, m_place, kind, amount);
    else if (const double weight = weightOfCost(kind, amount); weight > 0)
        m_weights->ofLines[placeInProgram()] += weight;
}

void InstructionCosts::weigh(const Instruction& instruction, LineWeights& weights)
{
    m_weights = &weights;
    add(instruction, {});
    m_weights = nullptr;
}

void InstructionCosts::move(Id pointer, Access access, std::uint64_t bytes)
{
    if (const std::optional<CountKind> kind = kindOf(m_spaces->of(pointer), access))
        charge(*kind, bytes);
}

void InstructionCosts::operate(Id type, std::uint64_t each, bool isBuiltIn)
{
    const auto [element, count] = elementsOf(type);
    charge(element.op == OpTypeFloat ? floatKind(sizeOf(element.id).bytes) : CountKind::IntegerOperations,
           each * count);
    if (element.op == OpTypeFloat && isBuiltIn)
        charge(CountKind::MathBuiltIns, count);
}

std::pair<const Instruction&, std::uint64_t> InstructionCosts::elementsOf(Id type) const
{
    const Instruction& whole = m_module[type];
    return {whole.op == OpTypeVector ? m_module[whole.operands[0]] : whole,
            whole.op == OpTypeVector ? whole.operands[1] : 1};
}

InstructionCosts::Size InstructionCosts::sizeOf(Id id) const
{
    const Instruction& type = m_module[id];
    const auto aligned = [](std::uint64_t bytes) { return Size{bytes, bytes}; };
    switch (type.op) {
    case OpTypeBool: return aligned(1);
    case OpTypeInt:
    case OpTypeFloat: return aligned((type.operands[0] + 7) / 8);
    case OpTypeVector: return aligned(sizeOf(type.operands[0]).bytes * std::bit_ceil(type.operands[1]));
    case OpTypeArray:
        return {sizeOf(type.operands[0]).bytes * m_module[type.operands[1]].operands.at(0),
                sizeOf(type.operands[0]).alignment};
    case OpTypeStruct: break;
    default: return aligned(8);
    }
    Size whole;
    const auto padTo = [&](std::uint64_t alignment) {
        whole.bytes = (whole.bytes + alignment - 1) / alignment * alignment;
    };
    for (const Id member : type.operands) {
        const Size part = sizeOf(member);
        const std::uint64_t alignment = m_module.isDecorated(id, DecorationCPacked) ? 1 : part.alignment;
        padTo(alignment);
        whole = {whole.bytes + part.bytes, std::max(whole.alignment, alignment)};
    }
    padTo(whole.alignment);
    return whole;
}

} // namespace queuescope::instrument
