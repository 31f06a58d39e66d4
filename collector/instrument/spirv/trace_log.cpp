#include "collector/instrument/spirv/trace_log.h"

#include <cstddef>

namespace queuescope::instrument {

using namespace spv;
using namespace wire;

namespace {

constexpr std::uint32_t eventCountWord = 0;
constexpr std::uint32_t capacityWord = 1;

} // namespace

TraceLog::TraceLog(KernelModule& kernels, bool isCpu)
    : m_kernels(kernels), m_pointer(m_code.pointerTo(StorageClassCrossWorkgroup, m_code.longType())),
      m_openFunction(appendOpenFunction(isCpu)), m_eventFunction(appendEventFunction(isCpu))
{
    kernels.addParameters(m_pointer, "ulong*", m_pointer);
}

void TraceLog::addEvent(Code& place, const ExtendedFunction& function, std::uint32_t site, const MemoryAccess* access)
{
    m_code.writeTo(place);
    Id event = m_code.wide(site);
    if (access) {
        Id address = m_code.emit(OpConvertPtrToU, m_code.longType(), {access->pointer});
        if (access->index != 0)
            address =
                m_code.compute(OpIAdd, address, m_code.compute(OpIMul, access->index, m_code.wide(access->indexBytes)));
        event = m_code.compute(OpBitwiseOr, m_code.compute(OpShiftLeftLogical, address, m_code.wide(siteBits)), event);
    }
    m_code.emit(OpFunctionCall, m_code.voidType(), {m_eventFunction, function.state, event});
}

void TraceLog::open(const ExtendedFunction& kernel)
{
    Code start;
    m_code.writeTo(start);
    const auto groupId = m_kernels.readBuiltIn(kernel, BuiltInWorkgroupId, "WorkgroupId");
    const auto groups = m_kernels.readBuiltIn(kernel, BuiltInNumWorkgroups, "NumWorkgroups");
    const auto localId = m_kernels.readBuiltIn(kernel, BuiltInLocalInvocationId, "LocalInvocationId");
    // A group at the edge may be smaller, but has as many logs as the others.
    const auto sizes = m_kernels.readBuiltIn(kernel, BuiltInEnqueuedWorkgroupSize, "EnqueuedWorkgroupSize");
    const Id items = m_code.compute(OpIMul, m_code.compute(OpIMul, sizes[0], sizes[1]), sizes[2]);
    m_code.add({OpFunctionCall,
                m_pointer,
                kernel.state,
                {m_openFunction, kernel.argument, numberOf(groupId, groups), numberOf(localId, sizes), items}});
    KernelModule::startWith(kernel, start);
}

Id TraceLog::appendOpenFunction(bool isCpu)
{
    const Id number = m_code.longType();
    const Words ids = m_code.beginFunction(m_pointer, {m_pointer, number, number, number}, isCpu);
    const auto [trace, group, item, items] = std::tuple(ids[1], ids[2], ids[3], ids[4]);
    const auto header = [this, words = trace](std::size_t offset) {
        return read(words, offset / sizeof(std::uint64_t));
    };
    const Id first = header(offsetof(TraceHeader, firstGroup));
    const Id step = header(offsetof(TraceHeader, groupStep));
    const Id untraced = m_kernels.module().newId();
    m_code.jumpIf(OpULessThan, group, first, untraced);
    const Id distance = m_code.compute(OpISub, group, first);
    const Id index = m_code.compute(OpUDiv, distance, step);
    m_code.jumpIf(OpINotEqual, m_code.compute(OpIMul, index, step), distance, untraced);
    m_code.jumpIf(OpUGreaterThanEqual, index, header(offsetof(TraceHeader, groups)), untraced);

    const Id capacity = header(offsetof(TraceHeader, capacity));
    const Id logsBefore = m_code.compute(OpIAdd, m_code.compute(OpIMul, index, items), item);
    const Id logWords = m_code.compute(OpIAdd, capacity, m_code.wide(logHeaderWords));
    const Id wordsBefore = m_code.compute(OpIMul, logsBefore, logWords);
    const Id log = word(trace, m_code.compute(OpIAdd, wordsBefore, m_code.wide(traceHeaderWords)));
    m_code.add({OpStore, 0, 0, {word(log, m_code.wide(capacityWord)), capacity}});
    m_code.add({OpReturnValue, 0, 0, {log}});
    m_code.add({OpLabel, 0, untraced});
    m_code.add({OpReturnValue, 0, 0, {m_kernels.module().declare(OpConstantNull, {}, m_pointer)}});
    m_code.add({OpFunctionEnd});
    return ids[0];
}

Id TraceLog::appendEventFunction(bool isCpu)
{
    const Words ids = m_code.beginFunction(m_code.voidType(), {m_pointer, m_code.longType()}, isCpu);
    const Id log = ids[1];
    const Id event = ids[2];
    const Id done = m_kernels.module().newId();
    m_code.jumpIf(OpIEqual, m_code.emit(OpConvertPtrToU, m_code.longType(), {log}), m_code.wide(0), done);
    const Id count = read(log, eventCountWord);
    m_code.jumpIf(OpUGreaterThanEqual, count, m_code.wide(mostEventsOfItem + 1), done);
    m_code.add(
        {OpStore, 0, 0, {word(log, m_code.wide(eventCountWord)), m_code.compute(OpIAdd, count, m_code.wide(1))}});
    m_code.jumpIf(OpUGreaterThanEqual, count, read(log, capacityWord), done);
    m_code.add({OpStore, 0, 0, {word(log, m_code.compute(OpIAdd, count, m_code.wide(logHeaderWords))), event}});
    m_code.endFunction(done);
    return ids[0];
}

Id TraceLog::read(Id words, std::uint64_t index)
{
    return m_code.emit(OpLoad, m_code.longType(), {word(words, m_code.wide(index))});
}

Id TraceLog::numberOf(const std::array<Id, 3>& id, const std::array<Id, 3>& sizes)
{
    const Id row = m_code.compute(OpIAdd, id[1], m_code.compute(OpIMul, sizes[1], id[2]));
    return m_code.compute(OpIAdd, id[0], m_code.compute(OpIMul, sizes[0], row));
}

} // namespace queuescope::instrument
