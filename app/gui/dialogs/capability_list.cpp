#include "app/gui/dialogs/capability_list.h"

#include "app/collection/self_check.h"
#include "views/common/widgets.h"

#include <QGridLayout>

namespace queuescope {

CapabilityList::CapabilityList()
{
    auto* grid = fill<QGridLayout>(this);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(2, 1);
    connect(&m_job, &LatestJob::failed, this, [this, grid](const QString& message) {
        grid->addWidget(makeLabel(message, Emphasis::Problem), 0, 2);
        emit checked(tr("The check failed"));
    });
    m_job.start(selfCheck, [this, grid](std::vector<Capability> capabilities) {
        std::stable_partition(capabilities.begin(), capabilities.end(), std::mem_fn(&Capability::works));
        QStringList working;
        int row = 0;
        for (const Capability& capability : capabilities) {
            const Emphasis emphasis = capability.works ? Emphasis::Plain : Emphasis::Faint;
            int column = 0;
            for (const QString& text :
                 {capability.subject, capability.works ? tr("Yes") : tr("No"), capability.details}) {
                QLabel* cell = makeLabel(text, emphasis);
                cell->setAlignment(Qt::AlignTop);
                cell->setWordWrap(grid->columnStretch(column) > 0);
                grid->addWidget(cell, row, column++);
            }
            ++row;
            if (capability.works)
                working << capability.subject;
        }
        emit checked(working.isEmpty() ? tr("Nothing") : working.join(", "));
    });
}

} // namespace queuescope
