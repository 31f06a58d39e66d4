#include "app/gui/pages/result_tabs.h"

#include "app/gui/pages/missing_data_notice.h"
#include "app/gui/pages/timeline_page.h"
#include "app/gui/pages/view_bar.h"
#include "app/gui/replay/replay_panel.h"
#include "app/gui/settings/settings.h"
#include "model/reports/host/cpu_tables.h"
#include "model/short_text.h"
#include "model/totals/run_outcome.h"
#include "views/advice/advice_page.h"
#include "views/common/filter_bar.h"
#include "views/common/widgets.h"
#include "views/compare/compare_tab.h"
#include "views/grids/report_panel.h"
#include "views/kernel/kernel_panel.h"
#include "views/profile/flame_graph_panel.h"
#include "views/profile/top_down_panel.h"
#include "views/roofline/roofline_panel.h"
#include "views/source/source_panel.h"
#include "views/summary/summary_panel.h"
#include "views/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace queuescope {
namespace {

/// Makes a splitter in which `side` starts with `percent` of the room.
QSplitter* split(Qt::Orientation orientation, QWidget* main, QWidget* side, int percent)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(main);
    splitter->addWidget(side);
    splitter->setCollapsible(0, false);
    splitter->setSizes({100 * (100 - percent), 100 * percent});
    return splitter;
}

/// Returns a report of tasks, CPU functions and buffers. Whichever the result is mainly about comes first.
ReportType bottomUpReport(const Result& result)
{
    ReportType report = findReport("gpu-computing-tasks");
    const std::vector<Grouping>& cpu = findReport("hotspots").groupings;
    const bool hasCommands = result.eventCount(TrackKind::Commands) > 0 || result.eventCount(TrackKind::Samples) == 0;
    report.groupings.insert(hasCommands ? report.groupings.end() : report.groupings.begin(), cpu.begin(), cpu.end());
    std::ranges::copy(findReport("buffers").groupings, std::back_inserter(report.groupings));
    return report;
}

/// Returns the metrics report with its averages first, and its single readings last.
ReportType metricsReport()
{
    ReportType report = findReport("gpu-metrics");
    std::rotate(report.groupings.begin(), report.groupings.begin() + 1, report.groupings.end());
    return report;
}

QWidget* relatedFunctions(Selection& selection, const QString& role, Label title)
{
    const auto build = [role](const Query& query) {
        const Table edges = callerCalleeTable(query);
        return edges.where([&](std::size_t row) { return exact(edges.at(row, 1)) == role; }).withColumns({2, 3});
    };
    return new ReportPanel(selection, {.groupings = {{{}, title, build}}}, ReportPanel::Subject::ChosenFunction);
}

QWidget* callersAndCallees(Selection& selection)
{
    return split(Qt::Horizontal, new ReportPanel(selection, {"hotspots", {}, {findReport("hotspots").grouping()}}),
                 split(Qt::Vertical, relatedFunctions(selection, "caller", label("Callers of %1")),
                       relatedFunctions(selection, "callee", label("Called by %1")), 50),
                 42);
}

QString captionOf(const Result& result)
{
    const ResultOutline outline = outlineOf(result.catalogue());
    return joinFacts({outline.command, outline.analysisText(), outline.elapsedText()});
}

} // namespace

ResultTabs::ResultTabs(const ResultPointer& result, QWidget* output)
    : m_selection(result), m_bar(new ViewBar(captionOf(*result))), m_pages(new QStackedWidget)
{
    const auto timeline = [this](TimelineView::Form form) { return new TimelineView(m_selection, form); };
    const auto grid = [this](const char* report) { return new ReportPanel(m_selection, findReport(report)); };
    const auto overTimeline = [&](QWidget* view) {
        return split(Qt::Vertical, view, timeline(TimelineView::Form::Compact), 36);
    };
    for (const QString& folder : settings::searchFolders(result->filePath()).sources)
        m_selection.addSourceFolder(folder);
    connect(&m_selection, &Selection::sourceFoldersChanged, this, [this] {
        const QString& file = m_selection.result()->filePath();
        settings::setSearchFolders({m_selection.sourceFolders(), settings::searchFolders(file).binaries}, file);
    });
    QWidget* summary = new SummaryPanel(m_selection);
    if (output && programFailed(result->catalogue()))
        summary = withWayToOutput(summary, [this] { showView("output"); });
    addView("summary", summary);
    TimelineView* evidence = timeline(TimelineView::Form::CompactWithCauses);
    addView("advice",
            makeAdvicePage(m_selection, evidence, [evidence](const TimeRange& time) { evidence->reveal(time); }));
    addView("timeline", makeTimelinePage(m_selection));
    addView("bottom-up", overTimeline(new ReportPanel(m_selection, bottomUpReport(*result))));
    addView("top-down", overTimeline(new TopDownPanel(m_selection)));
    addView("caller-callee", overTimeline(callersAndCallees(m_selection)));
    addView("flame-graph", overTimeline(new FlameGraphPanel(m_selection)));
    addView("api-calls", overTimeline(grid("api-calls")));
    addView("gpu-metrics", overTimeline(new ReportPanel(m_selection, metricsReport())));
    addView("kernel", new KernelPanel(m_selection));
    addView("source", new SourcePanel(m_selection));
    QWidget* roofline = new RooflinePanel(m_selection);
    addView("roofline", result->catalogue().countedKernels.empty()
                            ? roofline
                            : split(Qt::Vertical, roofline, grid("roofline"), 30));
    addView("try", new ReplayPanel(m_selection));
    addView("diagnostics", grid("diagnostics"));
    if (output)
        addView("output", output);
    m_bar->setCurrentView(currentView());

    QLabel* problem = makeLabel({}, Emphasis::Problem);
    problem->setMargin(8);
    problem->hide();
    auto* filterBar = new FilterBar(m_selection);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(problem);
    layout->addWidget(m_bar);
    layout->addWidget(m_pages, 1);
    layout->addWidget(filterBar);

    connect(&m_selection, &Selection::failed, problem, [problem](const QString& message) {
        problem->setText(message);
        problem->show();
    });
    connect(&m_selection, &Selection::filterChanged, problem, &QWidget::hide);
    connect(m_bar, &ViewBar::chosen, this, &ResultTabs::showView);
    connect(&m_selection, &Selection::editRequested, this, [this] { showView("try"); });
    connect(filterBar, &FilterBar::diagnosticsRequested, this, [this] { showView("diagnostics"); });
    connect(&m_selection, &Selection::sourceRequested, this, [this] { showView("source"); });
    connect(&m_selection, &Selection::kernelRequested, this, [this] { showView("kernel"); });
    connect(&m_selection, &Selection::timelineRequested, this, [this] {
        const auto* own = shownView().findChild<TimelineView*>();
        // A divider may have been dragged over the view's own timeline.
        if (isEmpty(currentView()) || !own || (isVisible() && own->viewport()->visibleRegion().isEmpty()))
            showView("timeline");
    });
}

ResultTabs::~ResultTabs()
{
    // The views refer to the selection, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ResultTabs::addComparison(const ResultPointer& baseline, const QString& kernel)
{
    const QString name = fontMetrics().elidedText(baseline->name(), Qt::ElideMiddle, 8 * fontMetrics().height());
    auto* page = new CompareTab(m_selection, baseline, kernel);
    addView("compare", page, baseline == m_selection.result() ? QString() : tr("Compare with %1").arg(name));
}

void ResultTabs::compareWith(const ResultPointer& baseline, const QString& kernel)
{
    addComparison(baseline, kernel);
    showView("compare");
}

QStringList ResultTabs::viewNames()
{
    QStringList names;
    for (const ViewType& view : viewTypes())
        names << view.name;
    return names;
}

QWidget& ResultTabs::shownView() const
{
    return *m_pages->currentWidget();
}

TimelineView& ResultTabs::timeline()
{
    emit m_selection.timelineRequested();
    return *shownView().findChild<TimelineView*>();
}

Panel::TableMaker ResultTabs::tableMaker() const
{
    Panel::TableMaker chosen;
    for (const QWidget* widget : QList<QWidget*>{&shownView()} + shownView().findChildren<QWidget*>()) {
        const auto* panel = dynamic_cast<const Panel*>(widget);
        if (panel && panel->tableMaker() && (!chosen || panel->isAncestorOf(window()->focusWidget())))
            chosen = panel->tableMaker();
    }
    const Grouping& otherwise = currentView() == "roofline" ? findReport("roofline").grouping()
                                                            : findReport("gpu-computing-tasks").grouping("instance");
    return chosen ? chosen
                  : [&otherwise, result = m_selection.result(), filter = m_selection.filter()](const Job& job) {
                        return otherwise.build({result, filter, job});
                    };
}

void ResultTabs::showView(const QString& name)
{
    m_pages->setCurrentWidget(m_views.value(name, m_views["summary"]));
    m_bar->setCurrentView(currentView());
    focusView();
}

void ResultTabs::showNeighbour(Direction direction)
{
    QStringList names;
    for (const ViewGroup& group : viewGroups()) {
        for (const ViewType& view : group.views) {
            if (hasView(view.name))
                names << view.name;
        }
    }
    const qsizetype step = direction == Direction::Forwards ? 1 : names.size() - 1;
    showView(names.at((names.indexOf(currentView()) + step) % names.size()));
}

void ResultTabs::focusView()
{
    // A search goes on in its field; otherwise the timeline's keys should work at once.
    if (currentView() == "timeline" && m_selection.searchText().isEmpty())
        shownView().findChild<TimelineView*>()->setFocus();
}

QString ResultTabs::currentView() const
{
    return m_views.key(m_pages->currentWidget());
}

void ResultTabs::addView(const QString& name, QWidget* view, const QString& title)
{
    const ViewType& type = findViewType(name);
    int number = 0;
    for (QWidget* widget : QList<QWidget*>{view} + view->findChildren<QWidget*>()) {
        if (auto* splitter = qobject_cast<QSplitter*>(widget); splitter && !type.isOptional)
            settings::rememberSizes(*splitter, name + '-' + QString::number(++number));
        if (auto* grid = qobject_cast<ReportPanel*>(widget))
            grid->rememberColumns({settings::columns, settings::setColumns});
    }
    const std::optional<MissingData> missing = missingDataOf(name, *m_selection.result());
    if (missing && !missing->isPartial)
        m_emptyViews << name;
    delete m_views.take(name);
    m_views[name] = missing ? withNotice(view, type, *missing, m_selection) : view;
    m_pages->addWidget(m_views[name]);
    m_bar->setView(name, title.isEmpty() ? type.title.translated() : title,
                   missing && isEmpty(name) ? missing->reason : QString());
    emit viewsChanged();
}

bool ResultTabs::holdsWork() const
{
    return m_selection.canGoBack() || m_selection.canGoForward() || hasView("compare");
}

} // namespace queuescope
