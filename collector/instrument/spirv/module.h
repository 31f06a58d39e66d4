// A SPIR-V module as SPIRV-Tools reads it, with what is to be added to it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <spirv/unified1/spirv.hpp>
#include <string>
#include <vector>

namespace queuescope::instrument {

using Words = std::vector<std::uint32_t>;

struct Instruction {
    spv::Op op = spv::OpNop; ///< OpNop is not written.
    spv::Id type = 0;
    spv::Id id = 0;
    Words operands;
    std::vector<spv::Id> uses;       ///< These are the operands that were ids when the instruction was read.
    std::vector<Instruction> before; ///< These instructions are added in front of it.

    [[nodiscard]] std::string textAt(std::size_t operand) const;
    /// Returns true if nothing may be added to its block after it.
    [[nodiscard]] bool endsBlock() const;
    [[nodiscard]] bool waitsForGroup() const;
    [[nodiscard]] bool isAtomic() const;
};

struct SpirvFunction {
    Instruction* begin;
    Instruction* end; ///< This is the function's OpFunctionEnd.

    [[nodiscard]] std::span<Instruction> instructions() const { return {begin, end}; }
    [[nodiscard]] Instruction* firstLabel() const;
    /// Returns the first instruction in front of which code may be added.
    [[nodiscard]] Instruction& afterVariables() const;
};

[[nodiscard]] Words wordsOf(const std::string& text);

class Module {
public:
    /// Parses the module. Throws a Refusal if it cannot be read.
    explicit Module(const std::string& bytes);

    [[nodiscard]] std::vector<Instruction>& instructions() { return m_instructions; }
    /// Returns the functions that have a body.
    [[nodiscard]] const std::map<spv::Id, SpirvFunction>& functions() const { return m_functions; }
    [[nodiscard]] const Instruction& operator[](spv::Id id) const { return *m_definitions.at(id); }
    [[nodiscard]] const Instruction& typeOf(spv::Id value) const { return (*this)[(*this)[value].type]; }
    [[nodiscard]] bool isDecorated(spv::Id id, spv::Decoration decoration) const
    {
        return m_decorations.contains({id, decoration});
    }
    /// Returns the name that the compiler gave it, which may be empty.
    [[nodiscard]] std::string nameOf(spv::Id id) const { return m_names.contains(id) ? m_names.at(id) : std::string(); }
    /// Returns true if it calls a function that has a body here.
    [[nodiscard]] bool callsOwnFunction(const Instruction& instruction) const
    {
        return instruction.op == spv::OpFunctionCall && m_functions.contains(instruction.operands[0]);
    }
    /// Returns true if it calls one of the built-in functions of OpenCL C.
    [[nodiscard]] bool isOpenClFunction(const Instruction& instruction) const
    {
        return instruction.op == spv::OpExtInst && (*this)[instruction.operands[0]].textAt(0) == "OpenCL.std";
    }

    void requireCapability(spv::Capability capability);
    /// Raises the module's version to that one, such as 0x10300, if it is lower.
    void requireVersion(std::uint32_t version) { m_header[1] = std::max(m_header[1], version); }
    [[nodiscard]] spv::Id newId() { return m_header[3]++; }
    /// Returns the id of a type or a constant, which is added unless the module has it.
    spv::Id declare(spv::Op op, const Words& operands, spv::Id type = 0);
    /// Returns the variable that holds the built-in, which is added unless the module has it.
    spv::Id builtIn(spv::BuiltIn which, const std::string& name);
    /// Declares a function without parameters that the runtime has to supply.
    spv::Id importFunction(const std::string& name, spv::Id resultType);
    /// Returns the instructions that are added at the module's end.
    [[nodiscard]] std::vector<Instruction>& appended() { return m_appended; }

    [[nodiscard]] std::string bytes();

private:
    void addGlobal(Instruction instruction);
    /// Returns the operands of the decoration that imports it by that name.
    [[nodiscard]] static Words importOf(spv::Id id, const std::string& name);

    Words m_header;
    std::vector<Instruction> m_instructions;
    std::vector<Instruction> m_imports;
    std::vector<Instruction> m_appended;
    std::map<spv::Id, const Instruction*> m_definitions;
    std::map<spv::Id, SpirvFunction> m_functions;
    std::map<spv::Id, std::string> m_names;
    std::map<std::pair<spv::Id, std::uint32_t>, Words> m_decorations;
    std::map<std::tuple<spv::Op, spv::Id, Words>, spv::Id> m_declared;
    Instruction* m_firstType = nullptr;
    Instruction* m_firstFunction = nullptr;
};

} // namespace queuescope::instrument
