#include "collector/instrument/spirv/spirv_counters.h"

#include "collector/instrument/spirv/timed_blocks.h"

#include <algorithm>
#include <list>
#include <span>
#include <utility>

namespace queuescope::instrument {

using namespace spv;
using namespace wire;

namespace {

class ModuleCounters {
public:
    ModuleCounters(const std::string& bytes, PlanBuilder& plan, std::size_t number, const Rewrite& rewrite)
        : m_module(bytes), m_plan(plan), m_prefix(std::to_string(number) + ':'),
          m_isPrivate(rewrite.storage == CounterStorage::Private), m_isCpu(rewrite.isCpu),
          m_readsClock(rewrite.clock != DeviceClock::None)
    {
        for (Instruction& one : m_module.instructions()) {
            if (one.op == OpEntryPoint)
                addEntryPoint(one);
        }
    }

    void addCounters()
    {
        if (m_kernels.empty())
            return;
        prepare();
        InstructionCosts costs(m_module, m_plan);
        for (const auto& [id, function] : m_module.functions()) {
            costs.enter(function, m_kernels.contains(id));
            count(function, costs);
        }
        for (auto& [id, kernel] : m_kernels)
            kernel.number = m_plan.addKernel(kernel.entryPoint->textAt(2), nameOf(id));
    }

    /// Call this once all counters are known.
    std::string finish(const CounterLayout& layout, const PrivateLayout& places)
    {
        if (m_kernels.empty())
            return m_module.bytes();
        // As in OpenCL C, our branches stay behind a call on a CPU.
        const Id add = appendAddFunction(m_isCpu ? FunctionControlDontInlineMask : FunctionControlInlineMask);
        const Id index = m_isCpu ? m_module.builtIn(BuiltInWorkgroupId, "WorkgroupId")
                                 : m_module.builtIn(BuiltInGlobalInvocationId, "GlobalInvocationId");
        const auto addToSum = [&](Id slot, std::uint32_t counter, Id amount) {
            const Id sum =
                emit(OpInBoundsPtrAccessChain, m_sumPointer, {slot, wide(2 * counter * layout.counterStride)});
            emit(OpFunctionCall, m_void, {add, sum, amount});
        };
        for (const Increase& increase : m_increases) {
            m_place = increase.place;
            if (m_isPrivate)
                addPrivately(placeOf(increase.counters, places.indexOf(increase.counter)), increase.amount);
            else
                addToSum(increase.counters, increase.counter, increase.amount);
        }
        for (const auto& [id, kernel] : m_kernels) {
            if (Words& interface = kernel.entryPoint->operands;
                std::find(kernel.entryPoint->uses.begin(), kernel.entryPoint->uses.end(), index) ==
                kernel.entryPoint->uses.end())
                interface.push_back(index);
            const SpirvFunction& function = m_module.functions().at(id);
            const std::vector<std::uint32_t>& counters = m_plan.countersOf(kernel.number);
            std::vector<Instruction> start;
            m_place = &start;
            if (m_isPrivate)
                declareCounters(kernel, places.lengthFor(counters));
            else
                start.push_back({OpInBoundsPtrAccessChain,
                                 m_sumPointer,
                                 kernel.counters,
                                 {kernel.sums, slotOffset(index, layout)}});
            std::vector<Instruction>& first = afterVariables(function).before;
            const auto isVariable = [](const Instruction& one) { return one.op == OpVariable; };
            first.insert(std::ranges::find_if_not(first, isVariable), start.begin(), start.end());
            for (Instruction& exit : std::span(function.begin, function.end)) {
                if (exit.op != OpReturn || !m_isPrivate)
                    continue;
                m_place = &exit.before;
                const Id slot = emit(OpInBoundsPtrAccessChain, m_sumPointer, {kernel.sums, slotOffset(index, layout)});
                for (const std::uint32_t counter : counters)
                    addToSum(slot, counter, emit(OpLoad, m_long, {placeOf(kernel.counters, places.indexOf(counter))}));
            }
        }
        return m_module.bytes();
    }

private:
    struct Kernel {
        Instruction* entryPoint;
        Id sums = 0;
        Id counters = 0; ///< This points to the function's private counters, or else to its slot of the sums.
        std::size_t number = 0;
    };

    /// An increase's code is written at the end, when the counter's place is known.
    struct Increase {
        std::vector<Instruction>* place;
        Id counters;
        std::uint32_t counter;
        Id amount;
    };

    [[nodiscard]] std::string nameOf(Id function) const { return m_prefix + std::to_string(function); }

    /// LLVM's translator makes an entry point that only calls the kernel, and runtimes drop it again.
    void addEntryPoint(Instruction& entryPoint)
    {
        Id kernel = entryPoint.operands[1];
        const SpirvFunction& function = m_module.functions().at(kernel);
        Words parameters;
        std::vector<const Instruction*> body;
        for (const Instruction& one : std::span(function.begin + 1, function.end)) {
            if (one.op == OpFunctionParameter)
                parameters.push_back(one.id);
            else if (one.op != OpLabel && one.op != OpReturn && one.op != OpLine && one.op != OpNoLine &&
                     !(one.op == OpExtInst && m_module[one.type].op == OpTypeVoid &&
                       m_module[one.operands[0]].textAt(0) != "OpenCL.std"))
                body.push_back(&one);
        }
        if (body.size() == 1 && body[0]->op == OpFunctionCall &&
            Words(body[0]->operands.begin() + 1, body[0]->operands.end()) == parameters &&
            m_module.functions().contains(body[0]->operands[0]) &&
            m_module.isDecorated(body[0]->operands[0], DecorationLinkageAttributes)) {
            m_wrappers.insert(kernel);
            kernel = body[0]->operands[0];
        }
        if (!m_kernels.insert({kernel, {&entryPoint}}).second)
            throw Refusal("two of its kernels are one function");
    }

    void prepare()
    {
        std::set<std::uint32_t> missing{CapabilityInt64, CapabilityLinkage};
        if (m_readsClock && !m_isCpu)
            prepareClock(missing);
        for (Instruction& one : m_module.instructions()) {
            if (one.op == OpCapability)
                missing.erase(one.operands[0]);
            if (one.op == OpMemoryModel && one.operands[0] != AddressingModelPhysical64)
                throw Refusal("it has no 64-bit addresses");
            if (one.op == OpConstantFunctionPointerINTEL)
                throw Refusal("it has pointers to functions");
            // With another parameter, a function must not be linked to.
            if (one.op == OpDecorate && one.operands[1] == DecorationLinkageAttributes &&
                m_module.functions().contains(one.operands[0]) && !takesSums(one.operands[0]))
                one.op = OpNop;
            if (one.op == OpString && one.textAt(0).starts_with("kernel_arg_type"))
                one.operands =
                    wordsOf(one.textAt(0) + (one.textAt(0).starts_with("kernel_arg_type.") ? "uint*," : ","));
        }
        for (const std::uint32_t capability : missing)
            m_module.instructions().front().before.push_back({OpCapability, 0, 0, {capability}});
        m_void = m_module.declare(OpTypeVoid, {});
        m_int = m_module.declare(OpTypeInt, {32, 0});
        m_long = m_module.declare(OpTypeInt, {64, 0});
        m_sumPointer = m_module.declare(OpTypePointer, {StorageClassCrossWorkgroup, m_int});
        m_counterPointer = m_isPrivate ? m_module.declare(OpTypePointer, {StorageClassFunction, m_long}) : m_sumPointer;
    }

    void prepareClock(std::set<std::uint32_t>& capabilities)
    {
        capabilities.insert({CapabilityShaderClockKHR, CapabilityGroupNonUniform});
        m_module.requireVersion(0x10300);
        const auto isCapability = [](const Instruction& one) { return one.op == OpCapability; };
        std::ranges::find_if_not(m_module.instructions(), isCapability)
            ->before.push_back({OpExtension, 0, 0, wordsOf("SPV_KHR_shader_clock")});
    }

    [[nodiscard]] bool takesSums(Id function) const
    {
        return m_kernels.contains(function) || m_wrappers.contains(function);
    }

    Id addParameter(const SpirvFunction& function)
    {
        const Id type = takesSums(function.begin->id) ? m_sumPointer : m_counterPointer;
        Words signature = m_module[function.begin->operands[1]].operands;
        signature.push_back(type);
        function.begin->operands[1] = m_module.declare(OpTypeFunction, signature);
        // The function now writes to memory.
        function.begin->operands[0] &= ~(FunctionControlPureMask | FunctionControlConstMask);
        m_place = &firstLabelOf(function)->before;
        return emit(OpFunctionParameter, type, {});
    }

    void count(const SpirvFunction& function, InstructionCosts& costs)
    {
        const Id id = function.begin->id;
        const Id parameter = addParameter(function);
        const auto kernel = m_kernels.find(id);
        const Id counters = kernel == m_kernels.end() ? parameter : m_module.newId();
        if (kernel != m_kernels.end())
            kernel->second = {kernel->second.entryPoint, parameter, counters};
        m_plan.enter(nameOf(id));
        std::optional<std::uint32_t> block;
        Runs runs;
        for (Instruction& one : std::span(function.begin, function.end)) {
            m_place = &one.before;
            if (one.op == OpFunctionCall && m_module.functions().contains(one.operands[0])) {
                if (takesSums(one.operands[0]) != m_wrappers.contains(id))
                    throw Refusal("one of its kernels calls another");
                one.operands.push_back(counters);
                m_plan.addCall(nameOf(one.operands[0]));
            }
            if (m_wrappers.contains(id))
                continue;
            if (one.waitsForGroup())
                m_plan.addSynchronisation();
            if (m_readsClock)
                continue;
            if (one.op == OpLabel)
                runs = Runs(block.emplace(m_plan.addCounter()));
            if (const std::optional<std::uint32_t> copied = costs.add(one, runs))
                increase(counters, *copied,
                         m_module[one.operands[2]].type == m_long ? one.operands[2]
                                                                  : emit(OpUConvert, m_long, {one.operands[2]}));
            if (block && one.endsBlock())
                increase(counters, *std::exchange(block, std::nullopt), wide(1));
        }
        if (m_readsClock && !m_wrappers.contains(id)) {
            for (const TimedBlock& timed : timedBlocksOf(function, m_module, costs, !m_isCpu))
                time(timed, function, counters);
        }
    }

    /// A variable holds the reading at the block's start. It is 0 outside the block, and in all but one of the lanes
    /// that begin it together, as it takes them as long as it takes one.
    void time(const TimedBlock& block, const SpirvFunction& function, Id counters)
    {
        const std::uint32_t counter = m_plan.addCounter();
        block.weights.addToPlan(counter, m_plan);
        const Id boolean = m_module.declare(OpTypeBool, {});
        const Id since = m_module.newId();
        std::vector<Instruction>& variables = firstLabelOf(function)[1].before;
        variables.insert(variables.begin(), {OpVariable,
                                             m_module.declare(OpTypePointer, {StorageClassFunction, m_long}),
                                             since,
                                             {StorageClassFunction, wide(0)}});
        for (const Beginning& begin : block.begins) {
            m_place = &begin.next->before;
            Id now = readClock();
            if (begin.condition != 0)
                now =
                    emit(OpSelect, m_long,
                         begin.entersIf ? Words{begin.condition, now, wide(0)} : Words{begin.condition, wide(0), now});
            if (!m_isCpu)
                now = emit(OpSelect, m_long,
                           {emit(OpGroupNonUniformElect, boolean, {narrow(ScopeSubgroup)}), now, wide(0)});
            m_place->push_back({OpStore, 0, 0, {since, now}});
        }
        for (Instruction* end : block.ends) {
            std::vector<Instruction> reading;
            m_place = &reading;
            const Id start = emit(OpLoad, m_long, {since});
            const Id ticks = emit(OpISub, m_long, {readClock(), start});
            const Id amount = emit(OpSelect, m_long, {emit(OpIEqual, boolean, {start, wide(0)}), wide(0), ticks});
            reading.push_back({OpStore, 0, 0, {since, wide(0)}});
            // A block that begins here does so after this one has ended.
            m_place = &end->before;
            m_place->insert(m_place->begin(), reading.begin(), reading.end());
            increase(counters, counter, amount);
        }
    }

    /// Intel's CPU runtime refuses SPIR-V's own instruction, but takes LLVM's.
    Id readClock()
    {
        if (!m_isCpu)
            return emit(OpReadClockKHR, m_long, {narrow(ScopeSubgroup)});
        if (m_cycleCounter == 0)
            m_cycleCounter = m_module.importFunction("llvm.readcyclecounter", m_long);
        return emit(OpFunctionCall, m_long, {m_cycleCounter});
    }

    static Instruction* firstLabelOf(const SpirvFunction& function)
    {
        return std::find_if(function.begin, function.end, [](const Instruction& one) { return one.op == OpLabel; });
    }

    /// A function's own variables must come first.
    static Instruction& afterVariables(const SpirvFunction& function)
    {
        Instruction* last = firstLabelOf(function);
        for (Instruction* next = last + 1;
             next->op == OpVariable || next->op == OpLine || next->op == OpNoLine || next->op == OpExtInst; ++next)
            last = next->op == OpVariable ? next : last;
        return last[1];
    }

    void declareCounters(const Kernel& kernel, std::uint32_t length)
    {
        const Id array = m_module.declare(OpTypeArray, {m_long, wide(length)});
        const Id variable =
            emit(OpVariable, m_module.declare(OpTypePointer, {StorageClassFunction, array}), {StorageClassFunction});
        m_place->push_back({OpStore, 0, 0, {variable, m_module.declare(OpConstantNull, {}, array)}});
        m_place->push_back({OpInBoundsPtrAccessChain, m_counterPointer, kernel.counters, {variable, wide(0), wide(0)}});
    }

    Id slotOffset(Id index, const CounterLayout& layout)
    {
        const Id place = emit(OpLoad, m_module.declare(OpTypeVector, {m_long, 3}), {index});
        Id slot = emit(OpCompositeExtract, m_long, {place, 0});
        for (const std::uint32_t dimension : {1, 2})
            slot = emit(
                OpIAdd, m_long,
                {slot, emit(OpIMul, m_long,
                            {emit(OpCompositeExtract, m_long, {place, dimension}), wide(dimension == 1 ? 97 : 353)})});
        return emit(OpIMul, m_long,
                    {emit(OpBitwiseAnd, m_long, {slot, wide(layout.slotCount - 1)}), wide(2 * layout.slotStride)});
    }

    /// Adds a 64-bit count to a sum of two words, with its carry.
    Id appendAddFunction(FunctionControlMask inlining)
    {
        std::vector<Instruction> code;
        m_place = &code;
        const Id boolean = m_module.declare(OpTypeBool, {});
        const Id function =
            emit(OpFunction, m_void, {inlining, m_module.declare(OpTypeFunction, {m_void, m_sumPointer, m_long})});
        const Id sum = emit(OpFunctionParameter, m_sumPointer, {});
        const Id count = emit(OpFunctionParameter, m_long, {});
        const Id done = m_module.newId();
        const auto returnIfZero = [&](Id value, Id zero) {
            const Id next = m_module.newId();
            code.push_back({OpBranchConditional, 0, 0, {emit(OpIEqual, boolean, {value, zero}), done, next}});
            code.push_back({OpLabel, 0, next});
        };
        emit(OpLabel, 0, {});
        returnIfZero(count, wide(0));
        const Id low = emit(OpUConvert, m_int, {count});
        const Id after =
            emit(OpIAdd, m_int, {emit(OpAtomicIAdd, m_int, {sum, narrow(ScopeDevice), narrow(0), low}), low});
        const Id carry = emit(OpSelect, m_int, {emit(OpULessThan, boolean, {after, low}), narrow(1), narrow(0)});
        const Id high = emit(OpIAdd, m_int,
                             {emit(OpUConvert, m_int, {emit(OpShiftRightLogical, m_long, {count, wide(32)})}), carry});
        returnIfZero(high, narrow(0));
        emit(OpAtomicIAdd, m_int,
             {emit(OpInBoundsPtrAccessChain, m_sumPointer, {sum, wide(1)}), narrow(ScopeDevice), narrow(0), high});
        code.insert(code.end(), {{OpBranch, 0, 0, {done}}, {OpLabel, 0, done}, {OpReturn}, {OpFunctionEnd}});
        m_module.append({.before = std::move(code)});
        return function;
    }

    Id emit(Op op, Id type, Words operands)
    {
        return m_place->emplace_back(Instruction{op, type, m_module.newId(), std::move(operands)}).id;
    }
    Id wide(std::uint32_t value) { return m_module.declare(OpConstant, {value, 0}, m_long); }
    Id narrow(std::uint32_t value) { return m_module.declare(OpConstant, {value}, m_int); }
    Id placeOf(Id counters, std::uint32_t index)
    {
        return emit(OpInBoundsPtrAccessChain, m_counterPointer, {counters, wide(index)});
    }

    void increase(Id counters, std::uint32_t counter, Id amount)
    {
        m_increases.push_back({m_place, counters, counter, amount});
    }

    void addPrivately(Id place, Id amount)
    {
        const Id sum = emit(OpIAdd, m_long, {emit(OpLoad, m_long, {place}), amount});
        m_place->push_back({OpStore, 0, 0, {place, sum}});
    }

    Module m_module;
    PlanBuilder& m_plan;
    std::string m_prefix;
    bool m_isPrivate;
    bool m_isCpu;
    bool m_readsClock;
    std::vector<Increase> m_increases;
    std::map<Id, Kernel> m_kernels;
    std::set<Id> m_wrappers;
    std::vector<Instruction>* m_place = nullptr; ///< emit() writes here.
    Id m_cycleCounter = 0;
    Id m_void = 0;
    Id m_int = 0;
    Id m_long = 0;
    Id m_sumPointer = 0;
    Id m_counterPointer = 0;
};

} // namespace

void addSpirvCounters(Rewrite& rewrite)
{
    PlanBuilder plan;
    std::list<ModuleCounters> modules;
    for (const CompilationUnit& unit : rewrite.units)
        modules.emplace_back(unit.text, plan, modules.size(), rewrite).addCounters();
    const PrivateLayout places = plan.privateLayout();
    auto module = modules.begin();
    for (CompilationUnit& unit : rewrite.units)
        unit.text = module++->finish(CounterLayout::of(plan.counterCount(), rewrite.isCpu), places);
    plan.moveInto(rewrite);
}

} // namespace queuescope::instrument
