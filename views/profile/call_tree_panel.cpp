#include "views/profile/call_tree_panel.h"

#include "model/reports/host/cpu_tables.h"
#include "model/reports/host/own_code_profile.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace queuescope {

CallTreePanel::CallTreePanel(Selection& selection)
    : Panel(selection), m_cost(new QComboBox), m_ownCode(new QCheckBox(tr("Start at the program's own code"))),
      m_pages(new QStackedWidget), m_message(makeMessage())
{
    m_pages->addWidget(m_message);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    m_cost->addItems({tr("CPU time"), tr("Device time, under the stacks that enqueued it")});
    m_cost->setAccessibleName(tr("Cost"));
    if (!whyNoSamples(*selection.result()).isEmpty() && whyNoHostStacks(*selection.result()).isEmpty())
        m_cost->setCurrentIndex(1);
    connect(m_cost, &QComboBox::currentIndexChanged, this, &CallTreePanel::refresh);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 12, 6);
    bar->addWidget(m_cost);
    bar->addSpacing(12);
    bar->addWidget(m_ownCode);
    m_ownCode->hide();
    bar->addStretch();
    bar->addWidget(makeProgress(m_job, [this](const QString& text) { showMessage(text); }));
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void CallTreePanel::setView(QWidget* view)
{
    m_pages->addWidget(view);
}

void CallTreePanel::offerOwnCode()
{
    m_ownCode->setChecked(true);
    m_ownCode->show();
    connect(m_ownCode, &QCheckBox::toggled, this, &CallTreePanel::refresh);
}

Cost CallTreePanel::cost() const
{
    return static_cast<Cost>(m_cost->currentIndex());
}

Panel::TableMaker CallTreePanel::tableMaker() const
{
    return makerOf(cost() == Cost::CpuTime ? topDownTable : enqueueTreeTable);
}

void CallTreePanel::refresh()
{
    const auto work = [result = selection().result(), filter = selection().filter(), cost = cost(),
                       startsAtOwnCode = m_ownCode->isChecked()](const Job& job) {
        CpuProfile profile = cpuProfileOf({result, filter, job}, cost);
        if (startsAtOwnCode)
            profile = startingAtOwnCode(std::move(profile), result->catalogue());
        return std::make_shared<const std::vector<CallNode>>(callTreeOf(profile));
    };
    m_job.start(work, [this](const CallTree& tree) {
        if (tree->size() == 1) {
            const QString reason = (cost() == Cost::CpuTime ? whyNoSamples : whyNoHostStacks)(*selection().result());
            return showMessage(reason.isEmpty() ? tr("Nothing passes the filter.") : reason);
        }
        m_pages->setCurrentIndex(1);
        showTree(tree);
    });
}

void CallTreePanel::showMessage(const QString& text)
{
    m_message->setText(text);
    m_pages->setCurrentWidget(m_message);
}

} // namespace queuescope
