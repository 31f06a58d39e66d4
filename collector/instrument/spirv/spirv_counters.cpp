#include "collector/instrument/spirv/spirv_counters.h"

#include "collector/instrument/spirv/clock_readings.h"
#include "collector/instrument/spirv/kernel_module.h"

#include <list>
#include <utility>

namespace queuescope::instrument {

using namespace spv;
using namespace wire;

namespace {

class ModuleCounters {
public:
    ModuleCounters(const std::string& bytes, PlanBuilder& plan, std::size_t number, const Rewrite& rewrite)
        : m_kernels(bytes, plan, number), m_plan(plan), m_isPrivate(rewrite.storage == CounterStorage::Private),
          m_isCpu(rewrite.isCpu), m_readsClock(rewrite.clock != DeviceClock::None)
    {
    }

    void addCounters()
    {
        if (!m_kernels.hasKernels())
            return;
        m_sumPointer = m_code.pointerTo(StorageClassCrossWorkgroup, m_code.intType());
        // A function's state points to its work item's private counters, or else to its slot of the sums.
        m_counterPointer = m_isPrivate ? m_code.pointerTo(StorageClassFunction, m_code.longType()) : m_sumPointer;
        m_kernels.addParameters(m_sumPointer, "uint*", m_counterPointer);
        InstructionCosts costs(m_module, m_plan);
        std::optional<ClockReadings> clock;
        if (m_readsClock)
            clock.emplace(m_module, m_isCpu);
        for (const ExtendedFunction& function : m_kernels.functions()) {
            m_plan.enter(function.name);
            costs.enter(function, function.entryPoint != nullptr);
            if (clock)
                time(function, costs, *clock);
            else
                count(function, costs);
        }
        m_kernels.addKernelsToPlan();
    }

    /// Call this once all counters are known.
    std::string finish(const CounterLayout& layout, const PrivateLayout& places)
    {
        if (!m_kernels.hasKernels())
            return m_module.bytes();
        m_layout = layout;
        m_addFunction = appendAddFunction();
        for (const Increase& increase : m_increases) {
            m_code.writeTo(*increase.place);
            if (m_isPrivate)
                addPrivately(placeOf(increase.counters, places.indexOf(increase.counter)), increase.amount);
            else
                addToSum(increase.counters, increase.counter, increase.amount);
        }
        for (const ExtendedFunction& function : m_kernels.functions()) {
            if (function.entryPoint)
                finishKernel(function, places);
        }
        return m_module.bytes();
    }

private:
    /// An increase's code is written at the end, when the counter's place is known.
    struct Increase {
        Code* place;
        Id counters;
        std::uint32_t counter;
        Id amount;
    };

    void count(const ExtendedFunction& function, InstructionCosts& costs)
    {
        std::optional<std::uint32_t> block;
        Runs runs;
        for (Instruction& one : function.instructions()) {
            m_code.writeTo(one.before);
            if (one.op == OpLabel)
                runs = Runs(block.emplace(m_plan.addCounter()));
            if (const std::optional<std::uint32_t> copied = costs.add(one, runs)) {
                Id bytes = one.operands[2];
                if (m_module[bytes].type != m_code.longType())
                    bytes = m_code.emit(OpUConvert, m_code.longType(), {bytes});
                m_increases.push_back({&one.before, function.state, *copied, bytes});
            }
            if (block && one.endsBlock())
                m_increases.push_back({&one.before, function.state, *std::exchange(block, {}), m_code.wide(1)});
        }
    }

    void time(const ExtendedFunction& function, InstructionCosts& costs, ClockReadings& clock)
    {
        for (const TimedBlock& block : timedBlocksOf(function, m_module, costs, !m_isCpu)) {
            const std::uint32_t counter = m_plan.addCounter();
            block.weights.addToPlan(counter, m_plan);
            for (const ClockReadings::Ending& ending : clock.time(block, function))
                m_increases.push_back({ending.place, function.state, counter, ending.ticks});
        }
    }

    void finishKernel(const ExtendedFunction& kernel, const PrivateLayout& places)
    {
        const std::vector<std::uint32_t>& counters = m_plan.countersOf(kernel.kernelNumber);
        Code start;
        m_code.writeTo(start);
        if (m_isPrivate)
            declareCounters(kernel, places.lengthFor(counters));
        else
            m_code.add({OpInBoundsPtrAccessChain, m_sumPointer, kernel.state, {kernel.argument, slotOffset(kernel)}});
        KernelModule::startWith(kernel, start);
        for (Instruction& exit : kernel.instructions()) {
            if (exit.op != OpReturn || !m_isPrivate)
                continue;
            m_code.writeTo(exit.before);
            const Id slot = m_code.element(m_sumPointer, kernel.argument, slotOffset(kernel));
            for (const std::uint32_t counter : counters) {
                const Id place = placeOf(kernel.state, places.indexOf(counter));
                addToSum(slot, counter, m_code.emit(OpLoad, m_code.longType(), {place}));
            }
        }
    }

    void declareCounters(const ExtendedFunction& kernel, std::uint32_t length)
    {
        const Id array = m_module.declare(OpTypeArray, {m_code.longType(), m_code.wide(length)});
        const Id variable =
            m_code.emit(OpVariable, m_code.pointerTo(StorageClassFunction, array), {StorageClassFunction});
        const Id zero = m_code.wide(0);
        m_code.add({OpStore, 0, 0, {variable, m_module.declare(OpConstantNull, {}, array)}});
        m_code.add({OpInBoundsPtrAccessChain, m_counterPointer, kernel.state, {variable, zero, zero}});
    }

    Id slotOffset(const ExtendedFunction& kernel)
    {
        const auto [x, y, z] = m_isCpu ? m_kernels.readBuiltIn(kernel, BuiltInWorkgroupId, "WorkgroupId")
                                       : m_kernels.readBuiltIn(kernel, BuiltInGlobalInvocationId, "GlobalInvocationId");
        Id slot = m_code.compute(OpIAdd, x, m_code.compute(OpIMul, y, m_code.wide(97)));
        slot = m_code.compute(OpIAdd, slot, m_code.compute(OpIMul, z, m_code.wide(353)));
        slot = m_code.compute(OpBitwiseAnd, slot, m_code.wide(m_layout.slotCount - 1));
        return m_code.compute(OpIMul, slot, m_code.wide(2 * m_layout.slotStride));
    }

    /// Adds a 64-bit count to a sum of two words, with its carry.
    Id appendAddFunction()
    {
        const Id word = m_code.intType();
        const Words ids = m_code.beginFunction(m_code.voidType(), {m_sumPointer, m_code.longType()}, m_isCpu);
        const Id sum = ids[1];
        const Id count = ids[2];
        const Id done = m_module.newId();
        const auto addAtomically = [&](Id place, Id amount) {
            return m_code.emit(OpAtomicIAdd, word, {place, m_code.narrow(ScopeDevice), m_code.narrow(0), amount});
        };
        m_code.jumpIf(OpIEqual, count, m_code.wide(0), done);
        const Id low = m_code.emit(OpUConvert, word, {count});
        const Id after = m_code.emit(OpIAdd, word, {addAtomically(sum, low), low});
        const Id hasWrapped = m_code.emit(OpULessThan, m_code.boolType(), {after, low});
        const Id carry = m_code.emit(OpSelect, word, {hasWrapped, m_code.narrow(1), m_code.narrow(0)});
        const Id upper = m_code.emit(OpUConvert, word, {m_code.compute(OpShiftRightLogical, count, m_code.wide(32))});
        const Id high = m_code.emit(OpIAdd, word, {upper, carry});
        m_code.jumpIf(OpIEqual, high, m_code.narrow(0), done);
        addAtomically(m_code.element(m_sumPointer, sum, m_code.wide(1)), high);
        m_code.endFunction(done);
        return ids[0];
    }

    Id placeOf(Id counters, std::uint32_t index)
    {
        return m_code.element(m_counterPointer, counters, m_code.wide(index));
    }

    void addPrivately(Id place, Id amount)
    {
        const Id sum = m_code.compute(OpIAdd, m_code.emit(OpLoad, m_code.longType(), {place}), amount);
        m_code.add({OpStore, 0, 0, {place, sum}});
    }

    void addToSum(Id slot, std::uint32_t counter, Id amount)
    {
        const Id sum = m_code.element(m_sumPointer, slot, m_code.wide(2 * counter * m_layout.counterStride));
        m_code.emit(OpFunctionCall, m_code.voidType(), {m_addFunction, sum, amount});
    }

    KernelModule m_kernels;
    Module& m_module = m_kernels.module();
    CodeWriter& m_code = m_kernels.code();
    PlanBuilder& m_plan;
    bool m_isPrivate;
    bool m_isCpu;
    bool m_readsClock;
    std::vector<Increase> m_increases;
    CounterLayout m_layout;
    Id m_addFunction = 0;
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
