// Shows a result in a timeline, and finds its lanes by their titles.
#pragma once

#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/timeline/timeline_view.h"

namespace queuescope::test {

class TimelineFixture {
protected:
    void showResult(const ResultPointer& result, TimelineView::Form form = TimelineView::Form::Full)
    {
        m_view.reset();
        m_selection = std::make_unique<Selection>(result);
        m_view = std::make_unique<TimelineView>(*m_selection, form);
        m_view->resize(1200, 600);
        m_view->show();
        QTest::keyClick(m_view.get(), Qt::Key_Home);
        settle();
    }

    [[nodiscard]] const TimelineScene& scene() const { return m_view->scene(); }

    [[nodiscard]] QString titles() const
    {
        QStringList found;
        for (const PlacedLane& place : scene().placed)
            found << scene().lanes[place.index].title;
        return found.join('|');
    }
    [[nodiscard]] const PlacedLane& lane(const QString& title) const
    {
        return scene().placed.at(titles().split('|').indexOf(title));
    }
    [[nodiscard]] QPoint at(const QString& title, Nanoseconds time, std::size_t row = 0) const
    {
        return QPointF(scene().axis.xOf(time), scene().rowRect(lane(title), row).center().y()).toPoint();
    }
    [[nodiscard]] QPoint header(const QString& title) const { return {40, lane(title).top + 10}; }

    void click(const QPoint& position)
    {
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, position);
        settle();
    }
    void drag(const QPoint& from, const QPoint& to)
    {
        QTest::mousePress(m_view->viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(m_view->viewport(), to);
        QTest::mouseRelease(m_view->viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    Workspace m_work;
    std::unique_ptr<Selection> m_selection;
    std::unique_ptr<TimelineView> m_view;
};

} // namespace queuescope::test
