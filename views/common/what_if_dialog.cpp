#include "views/common/what_if_dialog.h"

#include "model/reports/causes/what_if_table.h"
#include "model/table/names.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QMenu>

namespace queuescope {

WhatIfDialog::WhatIfDialog(const Selection& selection, TaskId task, QWidget* parent)
    : QDialog(parent), m_query{selection.result(), {.time = selection.filter().time}},
      m_name(nameOf(selection.catalogue(), task)), m_speedUp(new QDoubleSpinBox), m_answer(makeLabel({}))
{
    setWindowTitle(tr("What If"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(440);
    m_speedUp->setRange(0.1, 1000);
    m_speedUp->setDecimals(1);
    m_speedUp->setValue(2);
    m_answer->setMinimumHeight(3 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(m_name, Emphasis::Heading));
    form->addRow(tr("Times as &fast"), m_speedUp);
    form->addRow(m_answer);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_speedUp, &QDoubleSpinBox::valueChanged, this, &WhatIfDialog::estimate);
    connect(&m_job, &LatestJob::failed, m_answer, &QLabel::setText);
    connect(&m_job, &LatestJob::declined, m_answer, &QLabel::setText);
    estimate();
}

void WhatIfDialog::addEntry(QMenu& menu, const Selection& selection, TaskId task)
{
    QWidget* parent = menu.parentWidget();
    menu.addAction(tr("What &If It Were Faster..."), parent,
                   [&selection, task, parent] { (new WhatIfDialog(selection, task, parent))->show(); });
}

void WhatIfDialog::estimate()
{
    m_answer->setText(tr("Replaying the run..."));
    m_query.scales = {{m_name, 1 / m_speedUp->value()}};
    m_job.start(
        [query = m_query](const Job& job) {
            Query own = query;
            own.job = job;
            return whatIfTable(own);
        },
        [this](const Table& table) {
            const std::size_t elapsed = table.column("Elapsed Time");
            m_answer->setText(tr("The run would take %1 instead of %2, which saves %3.")
                                  .arg(readable(table.at(1, elapsed)), readable(table.at(0, elapsed)),
                                       readable(table.at(1, table.column("Saving")))));
        });
}

} // namespace queuescope
