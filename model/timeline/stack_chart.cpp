#include "model/timeline/stack_chart.h"

namespace queuescope {
namespace {

/// Returns how many rows, from the top, have a bar that runs on from the piece before into the piece at that index.
std::size_t continuedRows(const StackChart& chart, std::size_t index, Nanoseconds resolution)
{
    if (index == 0)
        return 0;
    const StackChart::Piece& last = chart.pieces[index - 1];
    const StackChart::Piece& next = chart.pieces[index];
    const bool isSameState = chart.form == StackForm::Running || last.time.track == next.time.track;
    if (!isSameState || next.time.span.start - last.time.span.end > resolution)
        return 0;
    const std::vector<ShownFrame>& frames = chart.framesOf(next);
    const auto different =
        std::ranges::mismatch(frames, chart.framesOf(last), {}, &ShownFrame::symbol, &ShownFrame::symbol).in1;
    return static_cast<std::size_t>(different - frames.begin());
}

double densityOf(std::span<const StackChart::Piece> pieces, Nanoseconds resolution)
{
    Nanoseconds covered = 0;
    for (const StackChart::Piece& piece : pieces)
        covered += piece.time.covered;
    const Nanoseconds length = std::max(resolution, pieces.back().time.span.end - pieces.front().time.span.start);
    return static_cast<double>(covered) / static_cast<double>(length);
}

void addRows(StackChart& chart, Nanoseconds resolution)
{
    for (std::size_t index = 0; index < chart.pieces.size(); ++index) {
        const std::size_t depth = std::min(chart.framesOf(chart.pieces[index]).size(), StackCharts::mostRows);
        const std::size_t continued = continuedRows(chart, index, resolution);
        chart.rows.resize(std::max(chart.rows.size(), depth));
        for (std::size_t row = 0; row < depth; ++row) {
            if (row >= continued)
                chart.rows[row].push_back({index});
            chart.rows[row].back().end = index + 1;
        }
    }
    for (std::vector<StackChart::Run>& row : chart.rows) {
        for (StackChart::Run& run : row)
            run.density = densityOf(std::span(chart.pieces).subspan(run.first, run.end - run.first), resolution);
    }
}

} // namespace

std::optional<Located> StackChart::barAt(std::size_t row, const TimeRange& near) const
{
    if (row >= rows.size() || rows[row].empty())
        return std::nullopt;
    const Nanoseconds middle = near.start + near.length() / 2;
    const auto distanceOf = [middle](const TimeRange& span) {
        return std::abs(std::clamp(middle, span.start, span.end) - middle);
    };
    const Run& run = *std::ranges::min_element(rows[row], {}, [&](const Run& one) { return distanceOf(spanOf(one)); });
    if (!spanOf(run).overlaps(near))
        return std::nullopt;
    const Piece piece = std::ranges::min(std::span(pieces).subspan(run.first, run.end - run.first), {},
                                         [&](const Piece& one) { return distanceOf(one.time.span); });
    return Located{piece.time.track, StackBar{spanOf(run), piece.time.stack, framesOf(piece)[row]}};
}

std::optional<Located> StackChart::barBeside(std::size_t row, const TimeRange& span, Direction direction) const
{
    if (row >= rows.size())
        return std::nullopt;
    const std::vector<Run>& runs = rows[row];
    const bool isForwards = direction == Direction::Forwards;
    const auto after = std::ranges::partition_point(runs, [&](const Run& run) {
        return isForwards ? spanOf(run).start < span.end : spanOf(run).end <= span.start;
    });
    if (after == (isForwards ? runs.end() : runs.begin()))
        return std::nullopt;
    return barAt(row, spanOf(isForwards ? *after : after[-1]));
}

std::size_t StackChart::rowOf(const StackBar& bar) const
{
    const auto piece = std::ranges::partition_point(
        pieces, [&](const Piece& one) { return one.time.span.end <= bar.span.start + bar.span.length() / 2; });
    if (piece == pieces.end())
        return 0;
    const std::vector<ShownFrame>& frames = framesOf(*piece);
    const auto frame = std::ranges::find_if(frames, [&](const ShownFrame& one) {
        return one.symbol == bar.frame.symbol && (form != StackForm::Whole || one.depth == bar.frame.depth);
    });
    return frame == frames.end() ? 0 : static_cast<std::size_t>(frame - frames.begin());
}

StackChart StackCharts::chartOf(std::vector<StackTracks> threads, StackForm form, const TimeRange& range,
                                Nanoseconds resolution, const Job& job)
{
    if (form == StackForm::Running) {
        for (StackTracks& thread : threads)
            thread.blockedStacks = {};
    }
    const std::lock_guard lock(m_mutex);
    if (!m_stacks)
        m_stacks.emplace(m_result->catalogue());
    StackChart chart{form};
    for (const StackSpan& span : m_spans.in(threads, range, resolution, job))
        chart.pieces.push_back({span, &m_stacks->of(span.stack)});
    addRows(chart, resolution);
    return chart;
}

} // namespace queuescope
