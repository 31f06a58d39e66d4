// Writes new instructions into a SPIR-V module, and declares the types and constants that they need.
#pragma once

#include "collector/instrument/spirv/module.h"

namespace queuescope::instrument {

using Code = std::vector<Instruction>;

class CodeWriter {
public:
    explicit CodeWriter(Module& module) : m_module(module) {}

    /// Makes later instructions go to the end of that code.
    void writeTo(Code& code) { m_code = &code; }
    void add(Instruction instruction) { m_code->push_back(std::move(instruction)); }
    /// Adds an instruction that has a result, and returns that.
    spv::Id emit(spv::Op op, spv::Id type, Words operands)
    {
        return m_code->emplace_back(Instruction{op, type, m_module.newId(), std::move(operands)}).id;
    }
    /// Adds an operation on two 64-bit integers.
    spv::Id compute(spv::Op op, spv::Id left, spv::Id right) { return emit(op, longType(), {left, right}); }
    /// Returns a pointer, of that type, to the element at the index.
    spv::Id element(spv::Id type, spv::Id pointer, spv::Id index)
    {
        return emit(spv::OpInBoundsPtrAccessChain, type, {pointer, index});
    }
    /// Jumps to the label if the comparison holds, and otherwise goes on in a new block.
    void jumpIf(spv::Op comparison, spv::Id left, spv::Id right, spv::Id label)
    {
        const spv::Id next = m_module.newId();
        add({spv::OpBranchConditional, 0, 0, {emit(comparison, boolType(), {left, right}), label, next}});
        add({spv::OpLabel, 0, next});
    }
    /// Starts a function at the module's end. Returns its id and then those of its parameters.
    Words beginFunction(spv::Id result, const Words& parameters, bool isCpu)
    {
        Words signature = parameters;
        signature.insert(signature.begin(), result);
        writeTo(m_module.appended());
        // As in OpenCL C, our branches stay behind a call on a CPU.
        const std::uint32_t inlining = isCpu ? spv::FunctionControlDontInlineMask : spv::FunctionControlInlineMask;
        Words ids{emit(spv::OpFunction, result, {inlining, m_module.declare(spv::OpTypeFunction, signature)})};
        for (const spv::Id type : parameters)
            ids.push_back(emit(spv::OpFunctionParameter, type, {}));
        emit(spv::OpLabel, 0, {});
        return ids;
    }
    /// Ends a function without a result in a last block, which has that label.
    void endFunction(spv::Id label)
    {
        m_code->insert(
            m_code->end(),
            {{spv::OpBranch, 0, 0, {label}}, {spv::OpLabel, 0, label}, {spv::OpReturn}, {spv::OpFunctionEnd}});
    }

    spv::Id voidType() { return m_module.declare(spv::OpTypeVoid, {}); }
    spv::Id boolType() { return m_module.declare(spv::OpTypeBool, {}); }
    spv::Id intType() { return m_module.declare(spv::OpTypeInt, {32, 0}); }
    spv::Id longType() { return m_module.declare(spv::OpTypeInt, {64, 0}); }
    spv::Id pointerTo(spv::StorageClass storage, spv::Id type)
    {
        return m_module.declare(spv::OpTypePointer, {storage, type});
    }
    spv::Id narrow(std::uint32_t value) { return m_module.declare(spv::OpConstant, {value}, intType()); }
    spv::Id wide(std::uint64_t value)
    {
        const Words halves{static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(value >> 32)};
        return m_module.declare(spv::OpConstant, halves, longType());
    }

private:
    Module& m_module;
    Code* m_code = nullptr;
};

} // namespace queuescope::instrument
