#include "collector/instrument/spirv/kernel_module.h"

namespace queuescope::instrument {

using namespace spv;

KernelModule::KernelModule(const std::string& bytes, PlanBuilder& plan, std::size_t number)
    : m_module(bytes), m_plan(plan), m_prefix(std::to_string(number) + ':')
{
    for (Instruction& one : m_module.instructions()) {
        if (one.op == OpEntryPoint)
            addEntryPoint(one);
    }
}

/// LLVM's translator makes an entry point that only calls the kernel, and runtimes drop it again.
void KernelModule::addEntryPoint(Instruction& entryPoint)
{
    Id kernel = entryPoint.operands[1];
    Words parameters;
    std::vector<const Instruction*> body;
    for (const Instruction& one : m_module.functions().at(kernel).instructions().subspan(1)) {
        if (one.op == OpFunctionParameter)
            parameters.push_back(one.id);
        else if (one.op != OpLabel && one.op != OpReturn && one.op != OpLine && one.op != OpNoLine &&
                 !(one.op == OpExtInst && m_module[one.type].op == OpTypeVoid && !m_module.isOpenClFunction(one)))
            body.push_back(&one);
    }
    if (body.size() == 1 && m_module.callsOwnFunction(*body[0]) &&
        Words(body[0]->operands.begin() + 1, body[0]->operands.end()) == parameters &&
        m_module.isDecorated(body[0]->operands[0], DecorationLinkageAttributes)) {
        m_wrappers.insert(kernel);
        kernel = body[0]->operands[0];
    }
    if (!m_kernels.insert({kernel, &entryPoint}).second)
        throw Refusal("two of its kernels are one function");
}

void KernelModule::addParameters(Id ofKernels, const std::string& typeName, Id ofOthers)
{
    prepare(typeName);
    for (const auto& [id, original] : m_module.functions()) {
        ExtendedFunction function{original, nameOf(id)};
        function.argument = addParameter(function, isKernelOrWrapper(id) ? ofKernels : ofOthers);
        function.state = function.argument;
        if (const auto kernel = m_kernels.find(id); kernel != m_kernels.end()) {
            function.entryPoint = kernel->second;
            function.state = m_module.newId();
        }
        passOn(function);
        if (!m_wrappers.contains(id))
            m_functions.push_back(function);
    }
}

void KernelModule::prepare(const std::string& typeName)
{
    for (Instruction& one : m_module.instructions()) {
        if (one.op == OpMemoryModel && one.operands[0] != AddressingModelPhysical64)
            throw Refusal("it has no 64-bit addresses");
        if (one.op == OpConstantFunctionPointerINTEL)
            throw Refusal("it has pointers to functions");
        // With another parameter, a function must not be linked to.
        if (one.op == OpDecorate && one.operands[1] == DecorationLinkageAttributes &&
            m_module.functions().contains(one.operands[0]) && !isKernelOrWrapper(one.operands[0]))
            one.op = OpNop;
        if (one.op == OpString && one.textAt(0).starts_with("kernel_arg_type")) {
            const bool listsTypes = one.textAt(0).starts_with("kernel_arg_type.");
            one.operands = wordsOf(one.textAt(0) + (listsTypes ? typeName : "") + ',');
        }
    }
    m_module.requireCapability(CapabilityLinkage);
    m_module.requireCapability(CapabilityInt64);
}

Id KernelModule::addParameter(const SpirvFunction& function, Id type)
{
    Words signature = m_module[function.begin->operands[1]].operands;
    signature.push_back(type);
    function.begin->operands[1] = m_module.declare(OpTypeFunction, signature);
    // The function now writes to memory.
    function.begin->operands[0] &= ~(FunctionControlPureMask | FunctionControlConstMask);
    m_code.writeTo(function.firstLabel()->before);
    return m_code.emit(OpFunctionParameter, type, {});
}

void KernelModule::passOn(const ExtendedFunction& function)
{
    m_plan.enter(function.name);
    for (Instruction& one : function.instructions()) {
        if (one.waitsForGroup())
            m_plan.addSynchronisation();
        if (!m_module.callsOwnFunction(one))
            continue;
        if (isKernelOrWrapper(one.operands[0]) != m_wrappers.contains(function.begin->id))
            throw Refusal("one of its kernels calls another");
        one.operands.push_back(function.state);
        m_plan.addCall(nameOf(one.operands[0]));
    }
}

bool KernelModule::isKernelOrWrapper(Id function) const
{
    return m_kernels.contains(function) || m_wrappers.contains(function);
}

void KernelModule::addKernelsToPlan()
{
    for (ExtendedFunction& function : m_functions) {
        if (function.entryPoint)
            function.kernelNumber = m_plan.addKernel(function.entryPoint->textAt(2), function.name);
    }
}

std::array<Id, 3> KernelModule::readBuiltIn(const ExtendedFunction& kernel, BuiltIn which, const std::string& name)
{
    const Id variable = m_module.builtIn(which, name);
    if (Words& interface = kernel.entryPoint->uses; std::ranges::find(interface, variable) == interface.end()) {
        interface.push_back(variable);
        kernel.entryPoint->operands.push_back(variable);
    }
    const Id vector = m_code.emit(OpLoad, m_module.declare(OpTypeVector, {m_code.longType(), 3}), {variable});
    std::array<Id, 3> parts{};
    for (std::uint32_t dimension = 0; dimension < parts.size(); ++dimension)
        parts[dimension] = m_code.emit(OpCompositeExtract, m_code.longType(), {vector, dimension});
    return parts;
}

void KernelModule::startWith(const ExtendedFunction& kernel, const Code& code)
{
    // A function's own variables must come first.
    Code& first = kernel.afterVariables().before;
    const auto isVariable = [](const Instruction& one) { return one.op == OpVariable; };
    first.insert(std::ranges::find_if_not(first, isVariable), code.begin(), code.end());
}

} // namespace queuescope::instrument
