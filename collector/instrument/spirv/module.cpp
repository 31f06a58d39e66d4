#include "collector/instrument/spirv/module.h"

#include "collector/instrument/plan/plan_builder.h"

#include <spirv-tools/libspirv.h>
#include <utility>

namespace queuescope::instrument {

using namespace spv;

namespace {

constexpr std::size_t headerWords = 5;

spv_result_t takeInstruction(void* list, const spv_parsed_instruction_t* parsed)
{
    const int first = 1 + (parsed->type_id != 0 ? 1 : 0) + (parsed->result_id != 0 ? 1 : 0);
    Instruction instruction{static_cast<Op>(parsed->opcode),
                            parsed->type_id,
                            parsed->result_id,
                            {parsed->words + first, parsed->words + parsed->num_words}};
    for (int index = 0; index < parsed->num_operands; ++index) {
        if (parsed->operands[index].type == SPV_OPERAND_TYPE_ID)
            instruction.uses.push_back(parsed->words[parsed->operands[index].offset]);
    }
    static_cast<std::vector<Instruction>*>(list)->push_back(std::move(instruction));
    return SPV_SUCCESS;
}

void write(Words& words, const Instruction& instruction)
{
    for (const Instruction& added : instruction.before)
        write(words, added);
    if (instruction.op == OpNop)
        return;
    const std::size_t start = words.size();
    words.push_back(instruction.op);
    for (const Id id : {instruction.type, instruction.id}) {
        if (id != 0)
            words.push_back(id);
    }
    words.insert(words.end(), instruction.operands.begin(), instruction.operands.end());
    words[start] |= static_cast<std::uint32_t>(words.size() - start) << WordCountShift;
}

} // namespace

bool Instruction::endsBlock() const
{
    return (op >= OpBranch && op <= OpUnreachable) || op == OpLoopMerge || op == OpSelectionMerge ||
           op == OpLoopControlINTEL;
}

bool Instruction::waitsForGroup() const
{
    return op == OpControlBarrier || (op >= OpGroupWaitEvents && op <= OpGroupSMax);
}

bool Instruction::isAtomic() const
{
    return (op >= OpAtomicLoad && op <= OpAtomicXor) || op == OpAtomicFAddEXT || op == OpAtomicFMinEXT ||
           op == OpAtomicFMaxEXT || op == OpAtomicFlagTestAndSet || op == OpAtomicFlagClear;
}

std::string Instruction::textAt(std::size_t operand) const
{
    return reinterpret_cast<const char*>(&operands.at(operand));
}

Instruction* SpirvFunction::firstLabel() const
{
    return std::ranges::find(begin, end, OpLabel, &Instruction::op);
}

Instruction& SpirvFunction::afterVariables() const
{
    Instruction* last = firstLabel();
    for (Instruction* next = last + 1;
         next->op == OpVariable || next->op == OpLine || next->op == OpNoLine || next->op == OpExtInst; ++next) {
        if (next->op == OpVariable)
            last = next;
    }
    return last[1];
}

Words wordsOf(const std::string& text)
{
    Words words(text.size() / sizeof(std::uint32_t) + 1);
    std::memcpy(words.data(), text.data(), text.size());
    return words;
}

Module::Module(const std::string& bytes) : m_header(wordsOf(bytes))
{
    spv_diagnostic diagnostic = nullptr;
    if (m_header[0] != MagicNumber ||
        spvBinaryParse(spvContextCreate(SPV_ENV_UNIVERSAL_1_6), &m_instructions, m_header.data(), m_header.size() - 1,
                       nullptr, takeInstruction, &diagnostic) != SPV_SUCCESS)
        throw Refusal(diagnostic ? std::string("SPIRV-Tools cannot read it: ") + diagnostic->error
                                 : "its intermediate language is not SPIR-V");
    m_header.resize(headerWords);
    Instruction* function = nullptr;
    for (Instruction& one : m_instructions) {
        m_definitions[one.id] = &one;
        const bool isType = one.op >= OpTypeVoid && one.op <= OpTypeForwardPointer;
        if (isType || one.op == OpConstant)
            m_declared.try_emplace({one.op, one.type, one.operands}, one.id);
        if (isType && !m_firstType)
            m_firstType = &one;
        if (one.op == OpName)
            m_names[one.operands[0]] = one.textAt(1);
        if (one.op == OpDecorate)
            m_decorations[{one.operands[0], one.operands[1]}] = one.operands;
        if (one.op == OpFunction)
            function = &one;
        if (!m_firstFunction)
            m_firstFunction = function;
        if (function && one.op == OpLabel)
            m_functions[function->id].begin = function;
        if (function && one.op == OpFunctionEnd && m_functions.contains(function->id))
            m_functions[function->id].end = &one;
    }
}

void Module::requireCapability(Capability capability)
{
    const auto declaresIt = [&](const Instruction& one) {
        return one.op == OpCapability && one.operands[0] == capability;
    };
    if (std::ranges::none_of(m_instructions, declaresIt))
        m_instructions.front().before.push_back({OpCapability, 0, 0, {capability}});
}

void Module::addGlobal(Instruction instruction)
{
    m_firstFunction->before.push_back(std::move(instruction));
}

Id Module::declare(Op op, const Words& operands, Id type)
{
    Id& id = m_declared[{op, type, operands}];
    if (id == 0)
        addGlobal({op, type, id = newId(), operands});
    return id;
}

Words Module::importOf(Id id, const std::string& name)
{
    Words decoration = wordsOf(name);
    decoration.insert(decoration.begin(), {id, DecorationLinkageAttributes});
    decoration.push_back(LinkageTypeImport);
    return decoration;
}

Id Module::importFunction(const std::string& name, Id resultType)
{
    const Id id = newId();
    m_firstType->before.push_back({OpDecorate, 0, 0, importOf(id, name)});
    const Id type = declare(OpTypeFunction, {resultType});
    m_imports.insert(m_imports.end(), {{OpFunction, resultType, id, {FunctionControlMaskNone, type}}, {OpFunctionEnd}});
    return id;
}

Id Module::builtIn(BuiltIn which, const std::string& name)
{
    for (const auto& [subject, operands] : m_decorations) {
        if (subject.second == DecorationBuiltIn && operands.at(2) == which)
            return subject.first;
    }
    const Id type =
        declare(OpTypePointer, {StorageClassInput, declare(OpTypeVector, {declare(OpTypeInt, {64, 0}), 3})});
    const Id id = newId();
    addGlobal({OpVariable, type, id, {StorageClassInput}});
    for (const Words& operands :
         {Words{id, DecorationBuiltIn, which}, Words{id, DecorationConstant}, importOf(id, "__spirv_BuiltIn" + name)})
        m_firstType->before.push_back({OpDecorate, 0, 0, m_decorations[{id, operands[1]}] = operands});
    return id;
}

std::string Module::bytes()
{
    // Functions that are imported come after all types, and before all that are defined.
    for (Instruction& one : std::exchange(m_imports, {}))
        addGlobal(std::move(one));
    Words words = m_header;
    for (const std::vector<Instruction>* part : {&m_instructions, &m_appended}) {
        for (const Instruction& instruction : *part)
            write(words, instruction);
    }
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(std::uint32_t)};
}

} // namespace queuescope::instrument
