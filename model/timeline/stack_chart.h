// Lays sampled stacks out as a flame chart over time, in which consecutive samples with the same frames make one bar.
#pragma once

#include "model/timeline/shown_stacks.h"
#include "model/timeline/stack_spans.h"

#include <mutex>

namespace queuescope {

enum class StackForm {
    Running, ///< One row says what any of several threads was running.
    Brief,   ///< Two rows hold the brief frames of a ShownStack.
    Whole,
};

struct StackChart {
    struct Piece {
        StackSpan time;
        const ShownStack* stack; ///< It belongs to the StackCharts that made this chart.
    };
    /// A run of pieces, [first, end), that have the same frames down to the bar's row.
    struct Run {
        std::size_t first = 0;
        std::size_t end = 0;
        /// This is the share of the run's pixels that its stacks stand for.
        double density = 1;
    };

    StackForm form = StackForm::Brief;
    std::vector<Piece> pieces;
    std::vector<std::vector<Run>> rows;

    [[nodiscard]] const std::vector<ShownFrame>& framesOf(const Piece& piece) const
    {
        if (form == StackForm::Running)
            return piece.stack->gist;
        return form == StackForm::Whole ? piece.stack->whole : piece.stack->brief;
    }
    [[nodiscard]] TimeRange spanOf(const Run& run) const
    {
        return {pieces[run.first].time.span.start, pieces[run.end - 1].time.span.end};
    }
    /// Returns the row's bar under the middle of `near`, or else the nearest that reaches into it. It has the stack of
    /// that moment.
    [[nodiscard]] std::optional<Located> barAt(std::size_t row, const TimeRange& near) const;
    /// Returns the row's first bar after the span, or its last bar before it.
    [[nodiscard]] std::optional<Located> barBeside(std::size_t row, const TimeRange& span, Direction direction) const;
    /// Returns the row that shows the bar's frame, or the first row if this form of chart leaves that frame out.
    [[nodiscard]] std::size_t rowOf(const StackBar& bar) const;
};

/// Makes the charts of one result. Any thread may ask. The cost of a chart is bounded by its number of pixels.
class StackCharts {
public:
    /// Frames that are deeper than this get no bars.
    static constexpr std::size_t mostRows = 48;

    explicit StackCharts(ResultPointer result) : m_result(std::move(result)), m_spans(*m_result) {}

    [[nodiscard]] StackChart chartOf(std::vector<StackTracks> threads, StackForm form, const TimeRange& range,
                                     Nanoseconds resolution, const Job& job);

private:
    ResultPointer m_result;
    std::mutex m_mutex;
    StackSpans m_spans;
    std::optional<ShownStacks> m_stacks; ///< It is made for the first chart, which is off the GUI thread.
};

} // namespace queuescope
