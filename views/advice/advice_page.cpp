#include "views/advice/advice_page.h"

#include "views/advice/advice_panel.h"
#include "views/grids/report_panel.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace queuescope {
namespace {

QWidget* makeEvidence(Selection& selection, QWidget* timeline)
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(Text::tr("Evidence"));
    tabs->addTab(timeline, Text::tr("Timeline"));
    // The sums come first, and the single events after them.
    const auto addReport = [&](const QString& title, const QString& name, const QStringList& keys) {
        ReportType report{name};
        for (const QString& key : keys)
            report.groupings.push_back(findReport(name).grouping(key));
        tabs->addTab(new ReportPanel(selection, report), title);
    };
    addReport(Text::tr("Time budget"), "time-budget", {"place", "category"});
    addReport(Text::tr("What if"), "what-if", {"scenario"});
    addReport(Text::tr("Idle time"), "idle-gaps", {"cause", "gap"});
    addReport(Text::tr("Critical path"), "critical-path", {"task", "step", "instance"});
    addReport(Text::tr("Concurrency"), "concurrency", {"state", "overlap"});
    QObject::connect(&selection, &Selection::timelineRequested, tabs, [tabs] {
        if (tabs->isVisible())
            tabs->setCurrentIndex(0);
    });
    return tabs;
}

} // namespace

QWidget* makeAdvicePage(Selection& selection, QWidget* timeline, const std::function<void(const TimeRange&)>& reveal)
{
    auto* page = new QSplitter(Qt::Vertical);
    auto* advice = new AdvicePanel(selection);
    QObject::connect(advice, &AdvicePanel::evidenceFound, timeline, reveal);
    page->addWidget(advice);
    page->addWidget(makeEvidence(selection, timeline));
    page->setCollapsible(0, false);
    // The advice takes only as much of its share as it needs.
    page->setSizes({6600, 3400});
    return page;
}

} // namespace queuescope
