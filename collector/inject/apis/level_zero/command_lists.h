// Follows the program's queues, lists and events, and sees to it that every execution of a command leaves times that
// can be read later. docs/level-zero.md explains the method. Use it only through `CommandLists::lock()`.
#pragma once

#include "collector/inject/apis/level_zero/pending_commands.h"
#include "collector/inject/apis/level_zero/program_events.h"
#include "collector/inject/core/transfers.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_set>

namespace queuescope::inject::ze {

struct Engine {
    ze_context_handle_t context = nullptr;
    ze_device_handle_t device = nullptr;
    std::uint32_t ordinal = 0;
};

struct ListTraits {
    bool isImmediate = false;
    bool isInOrder = false;
    bool isSynchronous = false;
    bool isMutable = false;      ///< The program refers to its commands by their place, so we add none.
    bool isOrderUnknown = false; ///< It is treated as out of order, but its events may block as if it were not.
    bool isGraph = false;
};

struct QueueTraits {
    Engine engine;
    bool isSynchronous = false;
    bool isInOrder = false;
};

/// One append, between its prologue and its epilogue.
struct Append {
    ze_command_list_handle_t list = nullptr;
    const void* holder = nullptr; ///< This keeps the command. It is that list, or the graph capture that it is in.
    wire::Handle token = 0;       ///< This is 0 if the command cannot be timed.
    TimestampQuery query;
    Bracket bracket;
    ze_event_handle_t programsEvent = nullptr;
    bool isEventClean = false;
    bool isInOrder = false;
    InstrumentedLaunch instrumented; ///< This is set only with a token, as the counts are read with the times.
    Transfer transfer;
    SourceState sourceState = SourceState::Unknown;
};

/// The parameters of an append that concern events.
struct AppendEvents {
    /// This is null for a command that cannot be timed. We may put an event of ours here.
    ze_event_handle_t* signal = nullptr;
    std::span<const ze_event_handle_t> waitList;
    bool isKernel = false;
};

/// One call that executes lists.
struct Execution {
    const void* queue = nullptr;
    std::uint64_t earlierSubmission = 0;
    std::vector<ze_command_list_handle_t> lists; ///< These are passed on: the program's lists, with ours in between.
    std::vector<std::pair<const void*, wire::Handle>> firstTokens;
    ze_event_handle_t cleanSignal = nullptr; ///< This is the call's own event, if its signal will be a sync point.
    std::vector<wire::Handle> watched;
    std::vector<wire::Handle> copied; ///< Our own lists copy these commands' times, and run only if the call succeeds.
};

class CommandLists {
public:
    struct Locked {
        std::unique_lock<std::mutex> lock;
        CommandLists* lists;

        CommandLists* operator->() const { return lists; }
    };

    static Locked lock();

    ProgramEvents events;
    PendingCommands pendingCommands;
    std::unordered_map<ze_fence_handle_t, SyncPoint> fences;

    // These functions are in command_lists.cpp.
    void addQueue(const void* queue, const QueueTraits& traits);
    void addList(ze_command_list_handle_t list, const Engine& engine, const ListTraits& traits);
    void cloneList(const void* clone, const void* original);
    /// Call this before a regular list is reset or destroyed, which the program may do only once it has run.
    void emptyList(const void* list);
    /// Call this when the program gives one of the list's commands another event, as we no longer know which event is
    /// whose.
    void forgetEvents(ze_command_list_handle_t list);
    /// Call this before a queue or a list of either kind is destroyed.
    void remove(const void* queueOrList);
    void removeContext(ze_context_handle_t context);
    void beforeHostChange(ze_event_handle_t event, bool isDestroyed);
    [[nodiscard]] const ListTraits* traitsOf(ze_command_list_handle_t list) const;
    /// Returns the number of the latest submission. It needs no lock.
    [[nodiscard]] static std::uint64_t lastSubmission();
    /// Notes that a call that began after `lastSubmission` has found the program's event signalled.
    void afterSignalSeen(ze_event_handle_t event, std::uint64_t lastSubmission, wire::Ticks time);
    /// Has the driver print what the kernel behind the event has printed, as the program's wait would have.
    void flushKernelOutput(ze_event_handle_t event);
    void afterDeviceWait(ze_device_handle_t device, std::uint64_t lastSubmission, wire::Ticks time);

    // Returns the list's engine, or nothing for a list that is older than an attach and not yet registered.
    [[nodiscard]] std::optional<Engine> engineOf(ze_command_list_handle_t list) const;
    [[nodiscard]] std::optional<QueueTraits> traitsOfQueue(const void* queue) const;
    /// Notes that the list holds a command that no collection has recorded.
    void noteUnseenCommand(const void* list);
    [[nodiscard]] bool takeUnseenCommands(ze_command_list_handle_t list);
    /// Forgets the list's commands, as a new collection knows none of them.
    void startOver(ze_command_list_handle_t list);
    void closeIdleEventPools();
    /// Call this when we stop hearing of the program's calls. Our events that lists may still signal stay with the
    /// driver.
    void forgetAll();

    // These functions are in graphs.cpp. This one returns what stands for the capture until it ends. `graph` is null
    // unless the program has one already.
    const void* beginCapture(ze_command_list_handle_t list, Graph graph);
    /// Returns the capture, or null if its start was not seen. `graph` becomes the one that has its commands.
    const void* endCapture(ze_command_list_handle_t list, Graph& graph);
    /// Returns what keeps the list's next command: the list itself, or a capture. It is null if that is not tracked.
    [[nodiscard]] const void* holderFor(ze_command_list_handle_t list,
                                        std::span<const ze_event_handle_t> waitList = {});
    /// Begins a graph's execution, and has the list copy the timestamps that it would overwrite. Returns nothing if
    /// this collection does not know all the graph's commands.
    [[nodiscard]] std::optional<Execution> beginGraphExecution(ze_command_list_handle_t list, Graph graph,
                                                               ze_event_handle_t signal);

    // These functions are in appends.cpp. Call this one before the list gets a command that signals or resets the event
    // without being timed by it.
    void beforeDeviceChange(ze_command_list_handle_t list, const void* holder, ze_event_handle_t event, bool isReset);
    [[nodiscard]] Append beginAppend(ze_command_list_handle_t list, const void* holder, const AppendEvents& call,
                                     InstrumentedLaunch instrumented);
    /// Signals the program's event where ours took its place, or closes the bracket. Call it first after a success.
    void followAppend(Append& append);
    /// Completes an append. Call it once the call's return is recorded.
    void endAppend(Append append, bool succeeded, wire::Ticks time);

    // These functions are in executions.cpp.
    [[nodiscard]] Execution beginExecution(const void* queue, std::span<const ze_command_list_handle_t> lists,
                                           ze_event_handle_t signal);
    /// Completes an execution, and returns the sync point that its fence stands for.
    SyncPoint endExecution(const Execution& execution, bool succeeded, wire::Ticks time);

private:
    /// A timed command of a regular list.
    struct Step {
        std::uint32_t index;
        TimestampQuery query;
        bool needsSyncPoint = false;
        bool isOverwritten = false;
        bool mayBlock = false;
    };

    /// A program that drops its events mostly shows so at once, so a list's first commands get brackets in advance.
    static constexpr std::uint64_t firstBrackets = 64;
    /// Each copy of times takes 64 KiB that Intel's driver keeps until an immediate list is destroyed.
    static constexpr std::uint64_t mostCopiesInPlace = 1024;

    struct List {
        Engine engine;
        ListTraits traits;
        bool canCopyTimes = false;
        std::uint32_t commandCount = 0;
        std::vector<Step> steps;
        /// These are the program's events that the list signals or resets, each with the last step that it times.
        std::unordered_map<ze_event_handle_t, std::optional<std::size_t>> touched;
        /// These steps are from earlier collections. The list still signals their events.
        std::vector<Step> earlierSteps;
        std::uint64_t earlierCommands = 0;
        bool hasUnseenCommands = false; ///< It is cleared once the collection has been told.
        std::uint32_t collection = 0;   ///< A graph was captured in this collection.
        std::uint64_t bracketsLeft = firstBrackets;
        std::uint64_t copiesInPlace = 0;
        const void* lastQueue = nullptr; ///< This and the next member name the list's last execution.
        std::uint64_t lastSubmission = 0;
    };

    struct Capture {
        const void* key = nullptr; ///< This is its key in m_lists.
        Graph graph = nullptr;
    };

    struct CopyList {
        ze_command_list_handle_t list;
        OwnEvent done;
    };

    struct Queue : QueueTraits {
        bool canCopyTimes = false;
        std::deque<CopyList> copyLists; ///< The oldest comes first.
    };

    [[nodiscard]] EventPool& eventPoolOf(const Engine& engine);
    [[nodiscard]] PendingCommand newPendingCommand(wire::Handle token, TimestampQuery query, const void* queue,
                                                   const void* list);
    void protectFrom(ze_command_list_handle_t handle, List& list, ze_event_handle_t event, bool isReset);
    void noteUntimedSignal(List& list, ze_event_handle_t event);
    /// Gives up on a command whose event can be neither read nor copied before it is used again.
    void giveUpEvent(PendingCommand& pending);
    /// A counter-based event stands for one command only, so regular lists lose it with its next use.
    void takeFromRegularLists(ze_event_handle_t event);
    void chooseTimestampQuery(Append& append, List& list, std::span<const ze_event_handle_t> waitList);
    void trackAppend(const Append& append, const List& list);
    OwnEvent copyTimestamps(const std::vector<PendingCommand*>& atRisk, ze_command_list_handle_t into,
                            const Engine& engine);
    OwnEvent copyTimestampsBefore(const std::vector<PendingCommand*>& atRisk, Execution& execution);
    void submitList(const void* handle, const List& list, Execution& execution);
    [[nodiscard]] Execution newExecution(const void* queue, ze_event_handle_t signal);
    void setSyncPoint(ze_event_handle_t event, const SyncPoint& syncPoint);
    SyncPoint finishSubmission(const void* queue, std::span<const wire::Handle> tokens, std::uint64_t earlierSubmission,
                               bool succeeded, wire::Ticks time);
    void undoTimestampCopies(const Execution& execution);

    std::mutex m_mutex;
    std::unordered_map<const void*, Queue> m_queues; ///< This includes immediate lists.
    std::unordered_map<const void*, List> m_lists;
    std::unordered_map<ze_context_handle_t, std::shared_ptr<EventPool>> m_eventPools;
    std::unordered_map<ze_device_handle_t, DeviceTimer> m_timers;
    std::unordered_map<ze_command_list_handle_t, Capture> m_captures;
    wire::Handle m_nextToken = wire::tokenBit;
    std::atomic<std::uint64_t> m_submissions = 0;
};

} // namespace queuescope::inject::ze
