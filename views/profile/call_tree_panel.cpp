#include "views/profile/call_tree_panel.h"

#include "views/common/widgets.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace queuescope {

CallTreePanel::CallTreePanel(Selection& selection)
    : Panel(selection), m_pages(new QStackedWidget), m_message(makeMessage())
{
    m_pages->addWidget(m_message);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(
        makeProgressIndicator(m_job, [this] { showMessage(tr("Cancelled. Narrow the filter to try again.")); }));
    layout->addWidget(m_pages, 1);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void CallTreePanel::setView(QWidget* view)
{
    m_pages->addWidget(view);
}

void CallTreePanel::refresh()
{
    const auto work = [result = selection().result(), filter = selection().filter()](const Job& job) {
        return std::make_shared<const std::vector<CallNode>>(callTreeOf(cpuProfileOf({result, filter, job})));
    };
    m_job.start(work, [this](const CallTree& tree) {
        if (tree->size() == 1) {
            const QString reason = whyNoSamples(*selection().result());
            return showMessage(reason.isEmpty() ? tr("No sample passes the filter.") : reason);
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
