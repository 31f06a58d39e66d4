#include "app/gui/pdf/scrolled_part.h"

#include "app/gui/pdf/page_breaks.h"

#include <QScrollBar>

namespace queuescope {

ScrolledPart::ScrolledPart(QWidget& widget, std::function<bool()> awaitData)
    : m_widget(&widget), m_awaitData(std::move(awaitData)), m_oldGeometry(widget.geometry()),
      m_silencedGrid(qobject_cast<QAbstractItemView*>(&widget)), m_width(widget.width())
{
    if (m_silencedGrid)
        m_silencedGrid->blockSignals(true);
    for (QAbstractScrollArea* area : scrollAreasOf(widget)) {
        m_oldStates.push_back({area, area->horizontalScrollBarPolicy(), area->verticalScrollBarPolicy(),
                               QPoint(area->horizontalScrollBar()->value(), area->verticalScrollBar()->value())});
        if (const auto* editor = qobject_cast<QPlainTextEdit*>(area))
            m_oldStates.back().topLine = editor->cursorForPosition({0, editor->fontMetrics().height() / 2});
    }
    for (const AreaState& state : m_oldStates) {
        state.area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        state.area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    // One long line must not shrink the whole text. Editors side by side are not wrapped, to keep their lines level.
    if (auto* editor = qobject_cast<QPlainTextEdit*>(&widget);
        editor && editor->lineWrapMode() == QPlainTextEdit::NoWrap) {
        m_wrappedEditor = editor;
        editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    }
}

ScrolledPart::~ScrolledPart()
{
    if (!m_widget)
        return;
    if (m_wrappedEditor)
        m_wrappedEditor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_widget->setGeometry(m_oldGeometry);
    std::erase_if(m_oldStates, [](const AreaState& state) { return !state.area; });
    for (const AreaState& state : m_oldStates) {
        state.area->setVerticalScrollBarPolicy(state.verticalPolicy);
        state.area->setHorizontalScrollBarPolicy(state.horizontalPolicy);
    }
    // An editor learns how wide its lines are only by drawing them.
    for (const AreaState& state : m_oldStates) {
        const auto* editor = qobject_cast<QPlainTextEdit*>(state.area);
        state.area->verticalScrollBar()->setValue(editor ? scrollValueAt(*editor, state.topLine) : state.position.y());
        std::ignore = state.area->grab();
        state.area->horizontalScrollBar()->setValue(state.position.x());
    }
    if (m_silencedGrid)
        m_silencedGrid->blockSignals(false);
    m_widget->updateGeometry();
}

QWidget& ScrolledPart::widget() const
{
    return stillShown(m_widget);
}

QAbstractScrollArea& ScrolledPart::leadingArea() const
{
    return stillShown(m_oldStates.at(0).area);
}

QList<QAbstractScrollArea*> ScrolledPart::allAreas() const
{
    QList<QAbstractScrollArea*> areas{&leadingArea()};
    for (QAbstractScrollArea* area : widget().findChildren<QAbstractScrollArea*>()) {
        if (area->isVisible() && area != areas.front())
            areas << area;
    }
    return areas;
}

void ScrolledPart::widen(int least, int most)
{
    const auto overflow = [this] {
        placeAndLoad(widget().height());
        int widest = 0;
        for (const QAbstractScrollArea* area : allAreas())
            widest = std::max(widest, area->horizontalScrollBar()->maximum());
        return widest;
    };
    // A scroll bar may count columns instead of pixels, so each step has a least size.
    const int leastStep = least / 20;
    m_width = least;
    for (int hidden = overflow(); hidden > 0 && m_width < most; hidden = overflow())
        m_width = std::min(most, m_width + std::max(hidden, leastStep));
}

bool ScrolledPart::isCut() const
{
    return std::ranges::any_of(allAreas(), [](const QAbstractScrollArea* area) {
        return area->horizontalScrollBar()->maximum() > 0 || area->verticalScrollBar()->isVisible();
    });
}

int ScrolledPart::pagesLeft(int height)
{
    if (restFitsIn(height))
        return 1;
    const QScrollBar& bar = *leadingArea().verticalScrollBar();
    return 2 + (bar.maximum() - m_scrollValue - 1) / std::max(1, bar.pageStep());
}

bool ScrolledPart::showNextPage(int height)
{
    placeAndLoad(height);
    if (restFitsIn(height)) {
        placeAndLoad(heightOfRest(height));
        return false;
    }
    const PageBreak end = lastBreakIn(leadingArea());
    if (end.nextValue <= m_scrollValue)
        throw Error(Text::tr("A row of this view, or what is pinned above its rows, is higher than a page."));
    placeAndLoad(height - (leadingArea().viewport()->height() - end.y));
    m_scrollValue = end.nextValue;
    return true;
}

void ScrolledPart::place(int height)
{
    widget().resize(m_width, height);
    for (QAbstractScrollArea* area : scrollAreasOf(widget()))
        area->verticalScrollBar()->setValue(m_scrollValue);
}

void ScrolledPart::placeAndLoad(int height)
{
    // Widgets ask for their data when they are drawn, and its arrival may make a layout take the widget back.
    for (bool isStill = false; !isStill;) {
        place(height);
        const QSize size = widget().size();
        std::ignore = widget().grab();
        const bool hasWaited = m_awaitData();
        isStill = !hasWaited && widget().size() == size;
    }
}

bool ScrolledPart::restFitsIn(int height)
{
    place(height);
    return leadingArea().verticalScrollBar()->maximum() <= m_scrollValue;
}

int ScrolledPart::heightOfRest(int most)
{
    int tooLow = widget().height() - leadingArea().viewport()->height() + widget().fontMetrics().height() - 1;
    int enough = most;
    while (enough - tooLow > 1) {
        const int middle = (tooLow + enough) / 2;
        if (restFitsIn(middle))
            enough = middle;
        else
            tooLow = middle;
    }
    return enough;
}

} // namespace queuescope
