// Follows the program's queues, lists and events, and sees to it that every execution of a command leaves times that
// can be read later. docs/level-zero.md explains the method. Use it only through `CommandLists::lock()`.
#pragma once

#include "collector/inject/levelzero/program_events.h"
#include "collector/inject/levelzero/watchlist.h"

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
    bool isMutable = false; ///< The program refers to its commands by their place, so we add none.
};

struct QueueTraits {
    Engine engine;
    bool isSynchronous = false;
    bool isInOrder = false;
};

/// One append, between its prologue and its epilogue.
struct Append {
    ze_command_list_handle_t list = nullptr;
    wire::Handle token = 0; ///< 0 if the command cannot be timed.
    Probe probe;
    ze_event_handle_t programsEvent = nullptr;
    bool isInOrder = false;
    TwinLaunch twin; ///< Only with a token, as its sums are read with its times.
};

/// One call that executes lists.
struct Execution {
    const void* queue = nullptr;
    std::uint64_t earlierSubmission = 0;
    std::vector<ze_command_list_handle_t> lists; ///< To pass on: the program's, with ours in between.
    std::vector<std::pair<ze_command_list_handle_t, wire::Handle>> firstTokens;
    std::vector<wire::Handle> watched;
    std::vector<wire::Handle> rescued; ///< By our own lists, which run only if the call succeeds.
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
    Watchlist watches;
    /// While a graph is being captured, what is appended to an immediate list may not run at all.
    int openCaptures = 0;

    // command_lists.cpp
    void addQueue(const void* queue, const QueueTraits& traits);
    void addList(ze_command_list_handle_t list, const Engine& engine, const ListTraits& traits);
    void cloneList(ze_command_list_handle_t clone, ze_command_list_handle_t original);
    /// Before a regular list is reset or destroyed, which the program may do only once it has run.
    void emptyList(ze_command_list_handle_t list);
    /// Once the program has given one of its commands another event, we no longer know which is whose.
    void forgetEvents(ze_command_list_handle_t list);
    /// Before a queue or a list of either kind is destroyed.
    void remove(const void* queueOrList);
    void removeContext(ze_context_handle_t context);
    void beforeHostChange(ze_event_handle_t event, bool isDestroyed);
    [[nodiscard]] const ListTraits* traitsOf(ze_command_list_handle_t list) const;
    [[nodiscard]] std::uint64_t lastSubmission() const { return m_submissions; }

    // For a process that is attached to.
    [[nodiscard]] std::optional<Engine> engineOf(ze_command_list_handle_t list) const;
    [[nodiscard]] std::optional<QueueTraits> traitsOfQueue(const void* queue) const;
    /// The list holds a command that no collection has recorded.
    void noteUnseenCommand(ze_command_list_handle_t list);
    [[nodiscard]] bool takeUnseenCommands(ze_command_list_handle_t list);
    /// A new collection knows none of the commands that the list holds.
    void startOver(ze_command_list_handle_t list);
    void closeIdleStocks();
    /// For when we stop hearing of the program's calls. Our events that lists may still signal stay with the driver.
    void forgetAll();

    // submissions.cpp
    /// Before the list gets a command that signals or resets the event without being timed by it.
    void beforeDeviceChange(ze_command_list_handle_t list, ze_event_handle_t event, bool isReset);
    /// May put an event of ours in the signal's place. Pass null for a command that has no such parameter.
    [[nodiscard]] Append beginAppend(ze_command_list_handle_t list, ze_event_handle_t* signal, TwinLaunch twin);
    /// Where ours took its place, has the list signal the program's event. Call it first after an append succeeds.
    void forwardSignal(const Append& append);
    /// Once the call's return is recorded.
    void endAppend(Append append, bool succeeded, wire::Ticks time);
    [[nodiscard]] Execution beginExecution(const void* queue, std::span<const ze_command_list_handle_t> lists);
    /// Returns what its fence will prove.
    Proof endExecution(const Execution& execution, bool succeeded, wire::Ticks time);

private:
    /// A timed command of a regular list.
    struct Step {
        std::uint32_t index;
        Probe probe;
        bool needsProof = false;
        bool isOverwritten = false;
    };

    struct List {
        Engine engine;
        ListTraits traits;
        bool canCopyTimes = false;
        std::uint32_t commandCount = 0;
        std::vector<Step> steps;
        /// The program's events that it signals or resets, with the step that is timed by each in the end.
        std::unordered_map<ze_event_handle_t, std::optional<std::size_t>> touched;
        std::vector<Step> earlierSteps; ///< Of earlier collections. The list still signals their events.
        std::uint64_t earlierCommands = 0;
        bool hasUnseenCommands = false; ///< And the collection has yet to be told.
    };

    struct RescueList {
        ze_command_list_handle_t list;
        OwnEvent done;
    };

    struct Queue : QueueTraits {
        bool canCopyTimes = false;
        std::deque<RescueList> rescueLists; ///< Oldest first.
    };

    [[nodiscard]] Stock& stockOf(const Engine& engine);
    [[nodiscard]] Watch newWatch(wire::Handle token, Probe probe, const void* queue, const void* list);
    void protectFrom(ze_command_list_handle_t handle, List& list, ze_event_handle_t event, bool isReset);
    OwnEvent rescue(const std::vector<Watch*>& endangered, ze_command_list_handle_t into, const Engine& engine);
    OwnEvent rescueBefore(const std::vector<Watch*>& endangered, Execution& execution);
    void submitList(ze_command_list_handle_t handle, const List& list, Execution& execution);
    Proof finishSubmission(const void* queue, std::span<const wire::Handle> tokens, std::uint64_t earlierSubmission,
                           bool succeeded, wire::Ticks time);
    void undoRescues(const Execution& execution);

    std::mutex m_mutex;
    std::unordered_map<const void*, Queue> m_queues; ///< Immediate lists too.
    std::unordered_map<const void*, List> m_lists;
    std::unordered_map<ze_context_handle_t, std::shared_ptr<Stock>> m_stocks;
    std::unordered_map<ze_device_handle_t, DeviceTimer> m_timers;
    wire::Handle m_nextToken = wire::tokenBit;
    std::uint64_t m_submissions = 0;
};

} // namespace queuescope::inject::ze
