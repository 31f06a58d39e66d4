// These are the queries that a timeline makes of a result. The cost of each depends on the number of pixels asked for,
// not on the number of events behind them.
#pragma once

#include "model/query/code_owners.h"
#include "model/query/query.h"

#include <variant>

namespace queuescope {

/// Returns the track's events in the range as bars, merging those that fit together within `resolution`. The list ends
/// with the first bar after the range, because that bar's waiting time may reach into it.
[[nodiscard]] std::vector<Bar> barsIn(const Result& result, TrackId track, const TimeRange& range,
                                      Nanoseconds resolution);

/// Merges many tracks into one row of `parts` columns. Each column shows the longest event that reaches into it.
[[nodiscard]] std::vector<Bar> overviewOf(const Result& result, const std::vector<TrackId>& tracks, int parts,
                                          const Job& job);

struct CallOnThread {
    ThreadId thread;
    Call call;
};

/// One function of a sampled stack.
struct ShownFrame {
    SymbolId symbol;
    CodeOwner owner = CodeOwner::Plumbing;
    SymbolId kernel;       ///< It is set if the frame is a kernel, or inside one.
    std::size_t depth = 0; ///< This counts the frames that are shown above it in the whole stack.
    /// This is the line that the function was at. If the result lacks its source, it is that of the nearest caller.
    SourceFileId file;
    std::int32_t line = 0;
    bool hasOwnLine = false;
};

/// Consecutive samples in which a thread was in one function, or the time that it was blocked there.
struct StackBar {
    TimeRange span;
    StackId stack; ///< This is one of the bar's stacks. They may differ in the frames below its own.
    ShownFrame frame;
};

/// Holds a call, a command or a bar of stacks, together with the track that it is on.
struct Located {
    TrackId track;
    std::variant<CallOnThread, Command, StackBar> event;

    [[nodiscard]] TimeRange span() const;
    [[nodiscard]] const Command* command() const { return std::get_if<Command>(&event); }
    [[nodiscard]] const CallOnThread* call() const { return std::get_if<CallOnThread>(&event); }
    [[nodiscard]] const StackBar* stackBar() const { return std::get_if<StackBar>(&event); }
    /// Returns a sort key that orders events by their start, and tells apart those that start together.
    [[nodiscard]] std::tuple<Nanoseconds, TrackId, Nanoseconds, CommandId> position() const;
};

/// Returns the event under the middle of `near`, or else the nearest event that reaches into `near`.
[[nodiscard]] std::optional<Located> eventAt(const Result& result, TrackId track, const TimeRange& near);
[[nodiscard]] std::optional<Located> locateCommand(const Result& result, CommandId id);
[[nodiscard]] std::optional<Located> enqueueCallOf(const Result& result, const Command& command);

/// Describes the events that a search looks for.
struct EventPattern {
    std::set<TaskId> tasks;
    std::set<FunctionId> functions;
    std::set<SymbolId> symbols; ///< These are the functions of sampled stacks.

    /// Returns a pattern for the tasks and functions whose name contains the text, ignoring case.
    static EventPattern named(const Catalogue& catalogue, const QString& text);
    [[nodiscard]] bool isEmpty() const { return tasks.empty() && functions.empty() && symbols.empty(); }
    bool operator==(const EventPattern&) const = default;
};

enum class Direction { Forwards, Backwards };

/// Returns the next match after `from`, or the first match if there is no `from`. Without a pattern, it returns the
/// next event on `from`'s own track.
[[nodiscard]] std::optional<Located> findEvent(const Query& query, const std::optional<EventPattern>& pattern,
                                               const std::optional<Located>& from, Direction direction);

} // namespace queuescope
