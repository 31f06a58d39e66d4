// What CommandLists does around an append and an execution.
#include "collector/inject/levelzero/command_lists.h"

#include <algorithm>
#include <utility>

namespace queuescope::inject::ze {
namespace {

constexpr std::uint64_t submissionsBetweenSweeps = 256;

} // namespace

void CommandLists::beforeDeviceChange(ze_command_list_handle_t list, ze_event_handle_t event, bool isReset)
{
    if (!event || !traitsOf(list))
        return;
    List& own = m_lists.at(list);
    protectFrom(list, own, event, isReset);
    if (own.traits.isImmediate)
        events[event].isContested = true;
    else
        own.touched[event].reset();
}

void CommandLists::protectFrom(ze_command_list_handle_t handle, List& list, ze_event_handle_t event, bool isReset)
{
    if (const auto earlier = list.touched.find(event); earlier != list.touched.end() && earlier->second) {
        Step& step = list.steps[*std::exchange(earlier->second, std::nullopt)];
        step.isOverwritten =
            !list.canCopyTimes || !appendCopyOfTimes(handle, stockOf(list.engine), std::array{&step.probe});
        step.needsProof = false;
    }
    Watch* watch = list.traits.isImmediate ? watches.on(event) : nullptr;
    if (!watch || watches.read(*watch))
        return;
    events[event].isContested = true;
    // A reset has to follow the signal, wherever that runs. A second signal from another queue need not.
    const bool comesAfter = watch->queue == handle || (isReset && !watch->needsProof);
    rescue({watch}, comesAfter && list.canCopyTimes ? handle : nullptr, list.engine);
}

Append CommandLists::beginAppend(ze_command_list_handle_t list, ze_event_handle_t* signal, TwinLaunch twin)
{
    Append append{list};
    if (!signal)
        return append;
    List& own = m_lists.at(list);
    append.isInOrder = own.traits.isInOrder;
    ze_event_handle_t event = append.programsEvent = *signal;
    const EventTraits traits = event ? events[event] : EventTraits{.programReadsTimes = false};
    if (event)
        protectFrom(list, own, event, false);
    const bool isClean = !traits.hasTimes || !own.traits.isImmediate || events.isClean(event);
    if (traits.hasTimes && (isClean || traits.programReadsTimes)) {
        append.probe.event = event;
    } else if (!traits.programReadsTimes && (!event || !own.traits.isMutable)) {
        append.probe.own = stockOf(own.engine).takeEvent();
        append.probe.event = append.probe.own.get();
    }
    if (event && event != append.probe.event)
        beforeDeviceChange(list, event, false);
    if (!append.probe.event)
        return append;
    append.token = m_nextToken++;
    append.probe.counted = twin.counted;
    append.twin = std::move(twin);
    if (own.traits.isImmediate)
        watches.add(newWatch(append.token, append.probe, list, list)).needsProof = !append.probe.own && !isClean;
    *signal = append.probe.event;
    return append;
}

void CommandLists::forwardSignal(const Append& append)
{
    if (!append.probe.own || !append.programsEvent)
        return;
    if (append.isInOrder)
        loader.zeCommandListAppendSignalEvent(append.list, append.programsEvent);
    else
        loader.zeCommandListAppendBarrier(append.list, append.programsEvent, 0, nullptr);
}

void CommandLists::endAppend(Append append, bool succeeded, wire::Ticks time)
{
    if (!m_lists.contains(append.list)) // The call has outlasted a detach.
        return;
    List& list = m_lists.at(append.list);
    if (list.traits.isImmediate)
        finishSubmission(append.list, {&append.token, 1}, m_submissions, succeeded, time);
    if (list.traits.isImmediate || !succeeded)
        return;
    if (append.token != 0) {
        const bool usesProgramsEvent = !append.probe.own;
        const bool isTouchedEarlier = usesProgramsEvent && list.touched.contains(append.probe.event);
        if (usesProgramsEvent)
            list.touched[append.probe.event] = list.steps.size();
        list.steps.push_back({list.commandCount, std::move(append.probe), isTouchedEarlier});
    }
    ++list.commandCount;
}

Execution CommandLists::beginExecution(const void* queue, std::span<const ze_command_list_handle_t> lists)
{
    Execution execution{queue, m_submissions};
    for (ze_command_list_handle_t handle : lists) {
        if (const auto list = m_lists.find(handle); list != m_lists.end() && m_queues.contains(queue))
            submitList(handle, list->second, execution);
        execution.lists.push_back(handle);
    }
    return execution;
}

Proof CommandLists::endExecution(const Execution& execution, bool succeeded, wire::Ticks time)
{
    if (!m_queues.contains(execution.queue))
        return {};
    if (!succeeded)
        undoRescues(execution);
    return finishSubmission(execution.queue, execution.watched, execution.earlierSubmission, succeeded, time);
}

void CommandLists::undoRescues(const Execution& execution)
{
    for (const wire::Handle token : execution.rescued) {
        if (Watch* watch = watches.withToken(token))
            watches.markOverwritten(*watch);
    }
    std::erase_if(m_queues.at(execution.queue).rescueLists, [&](const RescueList& own) {
        return std::count(execution.lists.begin(), execution.lists.end(), own.list) > 0 &&
               loader.zeCommandListDestroy(own.list) == ZE_RESULT_SUCCESS;
    });
}

void CommandLists::submitList(ze_command_list_handle_t handle, const List& list, Execution& execution)
{
    std::vector<Watch*> endangered;
    std::unordered_map<ze_event_handle_t, bool> inUse; // With whether it is on this queue.
    const auto look = [&](ze_event_handle_t event) {
        Watch* watch = watches.on(event);
        if (!watch || watches.read(*watch))
            return;
        if ((inUse[event] = watch->queue == execution.queue))
            endangered.push_back(watch);
        else
            watches.markOverwritten(*watch);
    };
    for (const auto& entry : list.touched)
        look(entry.first);
    for (const Step& step : list.steps) {
        if (step.probe.own)
            look(step.probe.event);
    }
    const OwnEvent gate = rescueBefore(endangered, execution);

    const wire::Handle firstToken = std::exchange(m_nextToken, m_nextToken + list.commandCount);
    execution.firstTokens.emplace_back(handle, firstToken);
    for (const Step& step : list.steps) {
        ze_event_handle_t event = step.probe.event;
        Watch watch = newWatch(firstToken + step.index, step.probe, execution.queue, handle);
        if (!step.probe.own)
            watch.needsProof = step.needsProof || inUse.contains(event) || (event && !events.isClean(event));
        else if (!inUse.contains(event))
            loader.zeEventHostReset(event);
        else if (gate && inUse[event])
            watch.gate = gate;
        else
            watch.needsProof = true;
        execution.watched.push_back(watch.token);
        if (Watch& added = watches.add(std::move(watch)); step.isOverwritten)
            watches.markOverwritten(added);
    }
    for (const auto& [event, step] : list.touched) {
        if (!step || inUse.contains(event))
            events[event].isContested = true;
    }
}

OwnEvent CommandLists::rescueBefore(const std::vector<Watch*>& endangered, Execution& execution)
{
    if (endangered.empty())
        return {};
    Queue& queue = m_queues.at(execution.queue);
    if (!queue.canCopyTimes)
        return rescue(endangered, nullptr, queue.engine);
    if (m_lists.contains(execution.queue)) {
        // An immediate list takes the commands itself, but not in between the lists of one call.
        auto* list = static_cast<ze_command_list_handle_t>(const_cast<void*>(execution.queue));
        return rescue(endangered, execution.lists.empty() ? list : nullptr, queue.engine);
    }
    // A queue runs its lists in turn, so the oldest is free once the next one has run.
    ze_command_list_handle_t list = nullptr;
    if (queue.rescueLists.size() > 1 &&
        loader.zeEventQueryStatus(queue.rescueLists[1].done.get()) == ZE_RESULT_SUCCESS) {
        list = queue.rescueLists.front().list;
        queue.rescueLists.pop_front();
        loader.zeCommandListReset(list);
    } else {
        const ze_command_list_desc_t description{ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, nullptr, queue.engine.ordinal};
        loader.zeCommandListCreate(queue.engine.context, queue.engine.device, &description, &list);
    }
    OwnEvent done = rescue(endangered, list, queue.engine);
    if (done && loader.zeCommandListClose(list) == ZE_RESULT_SUCCESS) {
        queue.rescueLists.push_back({list, done});
        execution.lists.push_back(list);
        for (const Watch* watch : endangered)
            execution.rescued.push_back(watch->token);
        return done;
    }
    if (list)
        loader.zeCommandListDestroy(list);
    return {};
}

OwnEvent CommandLists::rescue(const std::vector<Watch*>& endangered, ze_command_list_handle_t into,
                              const Engine& engine)
{
    std::vector<Probe*> probes;
    for (Watch* watch : endangered) {
        watches.releaseEvent(*watch);
        probes.push_back(&watch->probe);
    }
    OwnEvent done = into ? appendCopyOfTimes(into, stockOf(engine), probes) : OwnEvent();
    for (Watch* watch : endangered) {
        watch->gate = {};
        watch->needsProof = false;
        watch->wasRescued = true;
        watch->wasOverwritten = !done;
    }
    return done;
}

Watch CommandLists::newWatch(wire::Handle token, Probe probe, const void* queue, const void* list)
{
    const Engine& engine = m_queues.at(queue).engine;
    DeviceTimer& timer = m_timers.try_emplace(engine.device, engine.device).first->second;
    return {token, std::move(probe), queue, list, engine.context, &timer, timer.works() ? timer.now() : std::nullopt};
}

Proof CommandLists::finishSubmission(const void* queue, std::span<const wire::Handle> tokens,
                                     std::uint64_t earlierSubmission, bool succeeded, wire::Ticks time)
{
    const Proof proof{time, queue, earlierSubmission, ++m_submissions};
    for (const wire::Handle token : tokens) {
        if (Watch* watch = watches.withToken(token); watch && succeeded)
            watch->submission = m_submissions;
        else if (watch)
            watches.drop(*watch);
    }
    if (succeeded && m_queues.at(queue).isSynchronous)
        watches.sweep(proof);
    else if (m_submissions % submissionsBetweenSweeps == 0)
        watches.sweep();
    return proof;
}

} // namespace queuescope::inject::ze
