#include "views/timeline/stack_shapes.h"

namespace queuescope {
namespace {

class StackShapes {
public:
    StackShapes(const TimelineScene& scene, const StackChart& chart, const Theme& theme)
        : m_scene(scene), m_catalogue(scene.selection.catalogue()), m_highlight(scene.selection.highlight()),
          m_chart(chart), m_theme(theme)
    {
    }

    void addRow(std::vector<Shape>& shapes, std::size_t row, const QRectF& rect) const
    {
        const std::vector<Shape> matches = hiddenMatchesIn(row, rect);
        for (const StackChart::Run& run : m_chart.rows[row]) {
            const StackChart::Piece& piece = m_chart.pieces[run.first];
            Shape shape = shapeOf(piece, m_chart.framesOf(piece)[row],
                                  pixelsOf(m_scene.axis, rect, m_chart.spanOf(run)), run.density);
            if (!matches.empty() && isDimmed(piece, m_chart.framesOf(piece)[row]))
                shape.label.clear(); // It could run into the matches that are drawn over it.
            if (shape.rect.width() > 0)
                addShape(shapes, std::move(shape));
        }
        shapes.insert(shapes.end(), matches.begin(), matches.end());
    }

    /// Zoomed in far enough, a tick above the rows shows the instant at which each sample was taken.
    void addTicks(std::vector<Shape>& shapes, const QRectF& firstRow) const
    {
        constexpr double narrowestSample = 12;
        for (const StackChart::Piece& piece : m_chart.pieces) {
            const double x = std::floor(m_scene.axis.xOf(piece.time.span.end));
            if (!isBlocked(piece) && x - m_scene.axis.xOf(piece.time.span.start) >= narrowestSample &&
                x > firstRow.left() && x <= firstRow.right())
                shapes.push_back({{x - 2, firstRow.top() - LaneList::padding, 2, LaneList::padding + 2}, m_theme.text});
        }
    }

private:
    [[nodiscard]] bool isBlocked(const StackChart::Piece& piece) const
    {
        return m_catalogue.tracks[piece.time.track].kind == TrackKind::BlockedStacks;
    }

    [[nodiscard]] Shape shapeOf(const StackChart::Piece& piece, const ShownFrame& frame, QRectF rect,
                                double density) const
    {
        if (rect.width() > 3)
            rect.adjust(0, 0, -1, 0);
        return {rect,
                mixed(fillOf(piece, frame), m_theme.background, isDimmed(piece, frame) ? dimming : palenessOf(density)),
                rect.width() >= narrowestLabel ? m_catalogue.symbols[frame.symbol].name : QString()};
    }

    /// Returns the function that a search found in the piece's stack, if the chart's own rows leave it out.
    [[nodiscard]] const ShownFrame* hiddenMatchOf(const StackChart::Piece& piece, std::size_t row) const
    {
        const auto matches = [this](const ShownFrame& frame) { return m_highlight->symbols.contains(frame.symbol); };
        const std::vector<ShownFrame>& shown = m_chart.framesOf(piece);
        const auto match = std::ranges::find_if(piece.stack->whole, matches);
        if (match == piece.stack->whole.end() || std::ranges::any_of(shown, matches))
            return nullptr;
        const std::size_t ownRow = match->depth < shown.front().depth ? 0 : m_chart.rows.size() - 1;
        return ownRow == row ? &*match : nullptr;
    }

    [[nodiscard]] std::vector<Shape> hiddenMatchesIn(std::size_t row, const QRectF& rect) const
    {
        if (m_chart.form == StackForm::Whole || !m_highlight || m_highlight->symbols.empty())
            return {};
        std::vector<Shape> shapes;
        for (auto piece = m_chart.pieces.begin(); piece != m_chart.pieces.end(); ++piece) {
            const ShownFrame* match = hiddenMatchOf(*piece, row);
            if (!match)
                continue;
            const auto continues = [&](const StackChart::Piece& next) {
                const ShownFrame* other = hiddenMatchOf(next, row);
                return other && other->symbol == match->symbol && next.time.track == piece->time.track &&
                       m_scene.axis.xOf(next.time.span.start) - m_scene.axis.xOf(piece->time.span.end) <= 1;
            };
            const Nanoseconds start = piece->time.span.start;
            while (piece + 1 != m_chart.pieces.end() && continues(piece[1]))
                ++piece;
            if (const QRectF pixels = pixelsOf(m_scene.axis, rect, {start, piece->time.span.end}); pixels.width() > 0)
                shapes.push_back(shapeOf(*piece, *match, pixels, 1));
        }
        return shapes;
    }

    [[nodiscard]] QColor fillOf(const StackChart::Piece& piece, const ShownFrame& frame) const
    {
        // The colour of a blocked thread is translucent, which would show the grid through its label.
        if (isBlocked(piece)) {
            const QColor blocked = colourOf(wire::ThreadState::Blocked);
            return mixed(m_theme.background, blocked, blocked.alphaF());
        }
        if (!frame.kernel)
            return colourOf(meaningOf(frame.owner));
        if (piece.time.task)
            return m_scene.colours.of(piece.time.task);
        const QColor hue = m_scene.colours.ofKernel(m_catalogue.symbols[frame.kernel].name);
        return hue.isValid() ? hue : colourOf(meaningOf(CodeOwner::Kernel));
    }

    [[nodiscard]] bool isDimmed(const StackChart::Piece& piece, const ShownFrame& frame) const
    {
        const Filter& filter = m_scene.selection.filter();
        if (!filter.admitsThread(m_catalogue, m_catalogue.tracks[piece.time.track].thread))
            return true;
        if (frame.kernel && piece.time.task && !filter.tasks.admits(piece.time.task))
            return true;
        return m_highlight && !m_highlight->symbols.contains(frame.symbol) &&
               !(frame.kernel && m_highlight->tasks.contains(piece.time.task));
    }

    const TimelineScene& m_scene;
    const Catalogue& m_catalogue;
    const std::optional<EventPattern>& m_highlight;
    const StackChart& m_chart;
    const Theme& m_theme;
};

} // namespace

std::vector<Shape> stackShapesOf(const TimelineScene& scene, const PlacedLane& place, const Theme& theme)
{
    const StackChart* chart = scene.chartOf(place);
    if (!chart)
        return {};
    std::vector<Shape> shapes;
    const StackShapes builder(scene, *chart, theme);
    for (std::size_t row = 0; row < chart->rows.size(); ++row) {
        if (const QRectF rect = scene.stackRect(place, row); rect.bottom() > 0 && rect.top() < scene.size.height())
            builder.addRow(shapes, row, rect);
    }
    if (chart->form != StackForm::Running)
        builder.addTicks(shapes, scene.stackRect(place, 0));
    return shapes;
}

} // namespace queuescope
