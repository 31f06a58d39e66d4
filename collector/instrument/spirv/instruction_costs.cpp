#include "collector/instrument/spirv/instruction_costs.h"

#include "collector/instrument/spirv/operations.h"
#include "collector/instrument/spirv/type_sizes.h"

#include <algorithm>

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

std::optional<std::uint32_t> InstructionCosts::add(const Instruction& instruction, const Runs& runs)
{
    if (m_lines.follow(instruction))
        return std::nullopt;
    m_runs = runs;
    const Words& operands = instruction.operands;
    if (std::any_of(instruction.uses.begin(), instruction.uses.end(),
                    [this](Id id) { return m_globalVariables.contains(id); }))
        m_plan.refuse(usesGlobalVariable);
    if (instruction.op != OpPhi)
        charge(CountKind::Executions, m_lines.inlinedAt());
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
    case OpImageRead:
    case OpImageSampleExplicitLod: charge(CountKind::GlobalRead, sizeOf(m_module, instruction.type).bytes); break;
    case OpImageWrite: charge(CountKind::GlobalWritten, sizeOf(m_module, m_module[operands[2]].type).bytes); break;
    case OpControlBarrier: charge(CountKind::Barriers, 1); break;
    case OpGroupAsyncCopy: m_plan.refuse("a work-group's copies are not counted in SPIR-V"); break;
    default: break;
    }
    if (instruction.isAtomic())
        charge(CountKind::Atomics, 1);
    if (const std::optional<BuiltInOperation> operation = builtInOperationOf(m_module, instruction))
        operate(operation->type, operation->isMultiplyAdd ? 2 : 1, !operation->isMultiplyAdd);
    return move(instruction);
}

std::optional<std::uint32_t> InstructionCosts::move(const Instruction& instruction)
{
    std::optional<std::uint32_t> counter;
    for (const MemoryAccess& access : accessesOf(m_module, instruction)) {
        if (!access.bytes && !counter)
            m_runs = Runs(counter.emplace(m_plan.addCounter()));
        if (const std::optional<CountKind> kind = kindOf(m_spaces->of(access.pointer), access.access))
            charge(*kind, access.bytes.value_or(1));
    }
    return counter;
}

void InstructionCosts::charge(CountKind kind, std::uint64_t amount)
{
    if (!m_weights)
        m_plan.addCost(m_runs, m_lines.place(), kind, amount);
    else if (const double weight = weightOfCost(kind, amount); weight > 0)
        m_weights->ofLines[m_lines.placeInProgram()] += weight;
}

void InstructionCosts::weigh(const Instruction& instruction, LineWeights& weights)
{
    m_weights = &weights;
    add(instruction, {});
    m_weights = nullptr;
}

void InstructionCosts::operate(Id type, std::uint64_t each, bool isBuiltIn)
{
    const auto [element, count] = elementsOf(m_module, type);
    charge(element.op == OpTypeFloat ? floatKind(sizeOf(m_module, element.id).bytes) : CountKind::IntegerOperations,
           each * count);
    if (element.op == OpTypeFloat && isBuiltIn)
        charge(CountKind::MathBuiltIns, count);
}

} // namespace queuescope::instrument
