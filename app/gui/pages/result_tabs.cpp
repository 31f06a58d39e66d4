#include "app/gui/pages/result_tabs.h"

#include "app/gui/replay/replay_panel.h"
#include "app/gui/settings/settings.h"
#include "model/advice/advice.h"
#include "model/reports/host/cpu_tables.h"
#include "model/table/metrics.h"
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
#include "views/timeline/details_panel.h"
#include "views/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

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

/// Returns whether a column tells how busy the device was. A report puts metrics last, for the sake of scripts, but a
/// grid should show these without scrolling.
bool tellsActivity(const Column& column)
{
    const QString name = column.name.untranslated();
    for (std::size_t number = 0; number < wire::metricCount; ++number) {
        if (const MetricInfo& info = infoOf(static_cast<wire::Metric>(number)); name == info.name.english)
            return info.isActivity();
    }
    return name == "Work Size Occupancy";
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

/// Returns a report of the diagnosis, with the sums first and the single events after them.
ReportType causesReport()
{
    ReportType report;
    for (const auto& [name, key] : {std::pair("time-budget", "place"),
                                    {"what-if", "scenario"},
                                    {"idle-gaps", "cause"},
                                    {"critical-path", "task"},
                                    {"concurrency", "state"},
                                    {"concurrency", "overlap"},
                                    {"idle-gaps", "gap"},
                                    {"critical-path", "step"},
                                    {"critical-path", "instance"}})
        report.groupings.push_back(findReport(name).grouping(key));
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
    return split(Qt::Horizontal, new ReportPanel(selection, {.groupings = {findReport("hotspots").grouping()}}),
                 split(Qt::Vertical, relatedFunctions(selection, "caller", label("Callers of %1")),
                       relatedFunctions(selection, "callee", label("Called by %1")), 50),
                 42);
}

} // namespace

const std::vector<ViewType>& viewTypes()
{
    static const std::vector<ViewType> types{
        {"summary", label("Summary"), Qt::Key_1},         {"advice", label("Advice"), Qt::Key_E},
        {"platform", label("Platform"), Qt::Key_2},       {"bottom-up", label("Bottom-up"), Qt::Key_3},
        {"top-down", label("Top-down"), Qt::Key_4},       {"caller-callee", label("Caller/Callee"), Qt::Key_5},
        {"flame-graph", label("Flame graph"), Qt::Key_6}, {"api-calls", label("API calls"), Qt::Key_7},
        {"gpu-metrics", label("GPU metrics"), Qt::Key_G}, {"kernel", label("Kernel"), Qt::Key_U},
        {"source", label("Source"), Qt::Key_8},           {"roofline", label("Roofline"), Qt::Key_L},
        {"try", label("Try a change"), Qt::Key_T},        {"diagnostics", label("Diagnostics"), Qt::Key_9}};
    return types;
}

ResultTabs::ResultTabs(const ResultPointer& result, QWidget* output) : m_selection(result), m_tabs(new QTabWidget)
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
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    addView("summary", new SummaryPanel(m_selection));
    addView("advice", split(Qt::Vertical,
                            split(Qt::Horizontal, new SummaryPanel(m_selection, adviceSections, adviceTable),
                                  new ReportPanel(m_selection, causesReport()), 56),
                            timeline(TimelineView::Form::CompactWithCauses), 40));
    addView("platform", split(Qt::Horizontal, timeline(TimelineView::Form::Full), new DetailsPanel(m_selection), 25));
    auto* bottomUp = new ReportPanel(m_selection, bottomUpReport(*result));
    bottomUp->setLeadingColumns(tellsActivity);
    addView("bottom-up", overTimeline(bottomUp));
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
    if (output) {
        m_names << "output";
        m_tabs->addTab(output, tr("Output"));
    }

    QLabel* problem = makeLabel({}, Emphasis::Problem);
    problem->setMargin(8);
    problem->hide();
    auto* filterBar = new FilterBar(m_selection);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(problem);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(filterBar);

    connect(&m_selection, &Selection::failed, problem, [problem](const QString& message) {
        problem->setText(message);
        problem->show();
    });
    connect(&m_selection, &Selection::filterChanged, problem, &QWidget::hide);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) { showView(m_names.value(index)); });
    connect(&m_selection, &Selection::editRequested, this, [this] { showView("try"); });
    connect(filterBar, &FilterBar::diagnosticsRequested, this, [this] { showView("diagnostics"); });
    connect(&m_selection, &Selection::sourceRequested, this, [this] { showView("source"); });
    connect(&m_selection, &Selection::kernelRequested, this, [this] { showView("kernel"); });
    connect(&m_selection, &Selection::timelineRequested, this, [this] { std::ignore = this->timeline(); });
}

ResultTabs::~ResultTabs()
{
    m_tabs->disconnect(this);
    // The views refer to the selection, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ResultTabs::compareWith(const ResultPointer& baseline, const QString& kernel)
{
    auto* page = new CompareTab(m_selection, baseline, kernel);
    if (const int old = static_cast<int>(m_names.indexOf("compare")); old >= 0) {
        showView("summary");
        delete m_tabs->widget(old);
        m_names.removeAt(old);
    }
    m_names << "compare";
    m_tabs->addTab(page, tr("Compare"));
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
    return *m_tabs->currentWidget();
}

TimelineView& ResultTabs::timeline()
{
    if (!shownView().findChild<TimelineView*>())
        showView("platform");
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
    m_tabs->setCurrentIndex(static_cast<int>(m_names.indexOf(name)));
    focusView();
}

void ResultTabs::focusView()
{
    // A search goes on in its field; otherwise the timeline's keys should work at once.
    if (currentView() == "platform" && m_selection.searchText().isEmpty())
        m_tabs->currentWidget()->findChild<TimelineView*>()->setFocus();
}

QString ResultTabs::currentView() const
{
    return m_names.value(m_tabs->currentIndex());
}

void ResultTabs::addView(const QString& name, QWidget* view)
{
    const ViewType& type = viewTypes().at(viewNames().indexOf(name));
    m_names << name;
    m_tabs->setTabToolTip(m_tabs->addTab(view, type.title.translated()),
                          QKeySequence(Qt::CTRL | type.key).toString(QKeySequence::NativeText));
    int number = 0;
    for (QWidget* widget : QList<QWidget*>{view} + view->findChildren<QWidget*>()) {
        if (auto* splitter = qobject_cast<QSplitter*>(widget))
            settings::rememberSizes(*splitter, name + '-' + QString::number(++number));
    }
}

bool ResultTabs::holdsWork() const
{
    return m_selection.canGoBack() || m_selection.canGoForward() || m_names.size() > viewNames().size();
}

} // namespace queuescope
