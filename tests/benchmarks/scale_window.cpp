// The window on a large result: opening it, frames of the timeline, and how long each view keeps the user waiting.
#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "tests/benchmarks/scale.h"
#include "views/grids/grid_view.h"
#include "views/grids/report_panel.h"
#include "views/timeline/timeline_view.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <random>

namespace queuescope::benchmark {
namespace {

constexpr QSize screen(1920, 1080);

/// Runs the event loop until `isDone`. Returns the longest that the GUI thread was kept busy, in milliseconds.
double runUntil(const std::function<bool()>& isDone)
{
    double longest = 0;
    for (int quietRounds = 0; quietRounds < 2; quietRounds = isDone() ? quietRounds + 1 : 0) {
        longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        constexpr timespec rest{0, 200'000};
        nanosleep(&rest, nullptr);
    }
    return longest;
}

template <typename Widget>
Widget* shownChild(const QWidget& parent)
{
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::find_if(all.begin(), all.end(), std::mem_fn(&QWidget::isVisible));
    return found == all.end() ? nullptr : *found;
}

/// Returns ranges that imitate a user's panning and zooming: to random places, from the whole run down to microseconds
/// and out again.
std::vector<TimeRange> journeyThrough(const TimeRange& whole)
{
    std::mt19937_64 random(1);
    std::vector<TimeRange> frames;
    TimeAxis axis(whole);
    axis.setPixels(0, screen.width());
    for (int dive = 0; dive < 4; ++dive) {
        const double pointer = screen.width() * std::uniform_real_distribution(0.25, 0.75)(random);
        for (int step = 0; step < 100; ++step) {
            axis.zoom(step < 50 ? 0.75 : 1 / 0.75, pointer);
            frames.push_back(axis.shown());
            axis.pan(random() % 2 == 0 ? 120 : -120);
            frames.push_back(axis.shown());
        }
    }
    return frames;
}

class Tour {
public:
    explicit Tour(const QString& folder)
    {
        m_window.resize(screen);
        m_window.show();
        step("summary", [&] { m_window.open(folder); });
        ResultTabs& tabs = *m_window.currentPage()->tabs();
        for (const QString& view : ResultTabs::viewNames().mid(1)) {
            step(view, [&] { tabs.showView(view); });
            visitGroupings(view);
        }
        Selection& selection = tabs.selection();
        tabs.showView("timeline");
        for (const QString text : {"stage_4999", "clBuildProgram"}) {
            step("search " + text, [&] {
                selection.setSearchText(text);
                selection.selectNextHighlighted(Direction::Backwards);
            });
        }
        selection.clear();
        const TimeRange whole = selection.catalogue().span();
        selection.setFilter({.time = TimeRange{whole.end / 2, whole.end / 2 + whole.end / 100}});
        step("advice, a hundredth of the time", [&] { tabs.showView("advice"); });
        selection.setFilter({});
        step("compare with itself", [&] { tabs.compareWith(selection.result()); });
    }

private:
    void step(const QString& name, const std::function<void()>& act)
    {
        double stall = 0;
        const double time = millisecondsOf([&] {
            stall = millisecondsOf(act);
            stall = std::max(stall, runUntil([] { return !LatestJob::anyIsPending(); }));
        });
        std::printf("%-52s %8.0f ms %6.0f ms %6.0f MB\n", qPrintable(name), time, stall, peakMegabytes());
    }

    void visitGroupings(const QString& view)
    {
        const auto* panel = shownChild<ReportPanel>(m_window);
        QComboBox* groupings = panel ? shownChild<QComboBox>(*panel) : nullptr;
        for (int index = 1; groupings && index < groupings->count(); ++index) {
            const QString name = view + ", " + groupings->itemText(index);
            step(name, [&] { groupings->setCurrentIndex(index); });
            auto* grid = shownChild<GridView>(*panel);
            if (!grid || !grid->table().isPaged())
                continue;
            step(name + ", scrolled halfway",
                 [&] { grid->verticalScrollBar()->setValue(grid->verticalScrollBar()->maximum() / 2); });
            const std::size_t column =
                grid->table().findColumn("Duration").value_or(grid->table().findColumn("Value").value_or(0));
            step(name + ", sorted", [&] { emit grid->horizontalHeader()->sectionClicked(static_cast<int>(column)); });
        }
    }

    MainWindow m_window;
};

} // namespace

double openingMilliseconds(const QString& folder)
{
    std::optional<MainWindow> window;
    return millisecondsOf([&] {
        applyLook();
        window.emplace("timeline").resize(screen);
        window->show();
        window->open(folder);
        runUntil([&] { return shownChild<TimelineView>(*window) && shownChild<TimelineView>(*window)->isDrawn(); });
        window->repaint();
    });
}

void measureFrames(const QString& folder)
{
    constexpr int lanes = 40;
    applyLook();
    Selection selection(std::make_shared<const Result>(folder));
    TimelineView view(selection, TimelineView::Form::CompactWithCauses);
    view.resize(screen);
    view.show();
    const TimelineScene& scene = view.scene();
    const auto shownLanes = [&] {
        return std::count_if(scene.placed.begin(), scene.placed.end(),
                             [&](const PlacedLane& lane) { return scene.isInSight(lane); });
    };
    for (QFont font = view.font(); shownLanes() < lanes && font.pointSize() > 1; view.showWholeRun()) {
        font.setPointSize(font.pointSize() - 1);
        view.setFont(font);
    }

    QImage picture(screen, QImage::Format_RGB32);
    const auto fillPlainly = [&] {
        QPainter painter(&picture);
        const int height = screen.height() / lanes;
        for (int cell = 0; cell < lanes * screen.width(); ++cell)
            painter.fillRect(cell % screen.width(), cell / screen.width() * height, 1, height - 2,
                             QColor(QRgb(cell) * 2654435761U));
    };
    std::vector<double> floors;
    std::vector<double> frames;
    std::vector<double> fetches;
    for (const TimeRange& range : journeyThrough(selection.catalogue().span())) {
        // The window's thread first draws the old bars stretched, and then the new ones.
        double frame = 0;
        fetches.push_back(millisecondsOf([&] {
            frame = millisecondsOf([&] {
                view.showTime(range);
                QApplication::processEvents();
            });
            frame = std::max(frame, runUntil([&] { return view.isDrawn(); }));
        }));
        frames.push_back(frame);
        floors.push_back(millisecondsOf(fillPlainly));
    }
    const double floor = percentile(floors, 0.5);
    std::printf(
        "A frame of %ld lanes: median %.1f ms, 99th percentile %.1f ms = %.2f x plainly filling them (%.1f ms). "
        "Until its own bars are drawn: %.0f ms and %.0f ms\n",
        shownLanes(), percentile(frames, 0.5), percentile(frames, 0.99), percentile(frames, 0.99) / floor, floor,
        percentile(fetches, 0.5), percentile(fetches, 0.99));
}

void measureViews(const QString& folder)
{
    applyLook();
    std::printf("%-52s %11s %9s %9s\n", "View", "Ready after", "Stalled", "Peak");
    const Tour tour(folder);
}

} // namespace queuescope::benchmark
