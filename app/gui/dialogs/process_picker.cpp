#include "app/gui/dialogs/process_picker.h"

#include "app/collection/running_processes.h"
#include "views/common/widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace queuescope {

namespace {

enum ProcessColumn { ProgramName, Number, Uses, CommandLine };

QTreeWidgetItem* rowOf(const RunningProcess& process)
{
    QStringList uses;
    if (process.usesOpenCl)
        uses << "OpenCL";
    if (process.usesLevelZero)
        uses << "Level Zero";
    if (process.isDormant)
        uses << ProcessPicker::tr("dormant");
    auto* row = new QTreeWidgetItem(
        {process.name, QString::number(process.pid), uses.join(", "), process.commandLine.simplified()});
    QFont font = row->font(ProgramName);
    font.setBold(!uses.isEmpty());
    row->setFont(ProgramName, font);
    row->setTextAlignment(Number, Qt::AlignRight | Qt::AlignVCenter);
    row->setToolTip(CommandLine, asToolTip(process.commandLine.left(2000)));
    return row;
}

} // namespace

ProcessPicker::ProcessPicker(const QString& text) : m_search(new QLineEdit(text)), m_list(new QTreeWidget)
{
    m_search->setObjectName("process");
    m_search->setAccessibleName(tr("Process"));
    m_list->setAccessibleName(tr("Running processes"));
    m_list->setHeaderLabels({tr("Name"), tr("PID"), tr("Uses"), tr("Command line")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setStyleSheet("QTreeView::item { padding: 2px 6px; }");
    m_list->setFixedHeight(11 * fontMetrics().lineSpacing());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->headerItem()->setTextAlignment(Number, Qt::AlignRight | Qt::AlignVCenter);
    auto* again = new QPushButton(tr("Refresh"));
    again->setAutoDefault(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(again, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    setFocusProxy(m_search);
    connect(again, &QPushButton::clicked, this, &ProcessPicker::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &ProcessPicker::hideMismatches);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ProcessPicker::changed);
}

QString ProcessPicker::choice() const
{
    const QList<QTreeWidgetItem*> chosen = m_list->selectedItems();
    return chosen.isEmpty() || m_list->isHidden() ? m_search->text().trimmed() : chosen.first()->text(Number);
}

QString ProcessPicker::problem() const
{
    if (m_list->isHidden() || m_list->topLevelItemCount() == 0 || !m_list->selectedItems().isEmpty())
        return {};
    return shownRows().isEmpty() ? tr("None of your running processes matches.") : tr("Choose one of these processes.");
}

void ProcessPicker::setLocal(bool isLocal)
{
    m_list->setVisible(isLocal);
    findChild<QPushButton*>()->setVisible(isLocal);
    m_search->setPlaceholderText(isLocal ? tr("Search by name, PID or arguments")
                                         : tr("The name or PID of a process there"));
}

void ProcessPicker::refresh()
{
    m_job.start([](const Job&) { return runningProcesses(); },
                [this](const std::vector<RunningProcess>& processes) {
                    m_list->clear();
                    for (const RunningProcess& process : processes)
                        m_list->addTopLevelItem(rowOf(process));
                    for (const int column : {ProgramName, Number, Uses})
                        m_list->resizeColumnToContents(column);
                    hideMismatches();
                });
}

void ProcessPicker::hideMismatches()
{
    const QString text = m_search->text().trimmed();
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        // A number means that process, and never one that has it in an argument.
        row->setHidden(text.toInt() > 0
                           ? row->text(Number) != text
                           : !(row->text(ProgramName) + '\n' + row->text(Uses) + '\n' + row->text(CommandLine))
                                  .contains(text, Qt::CaseInsensitive));
    }
    m_list->clearSelection();
    if (const QList<QTreeWidgetItem*> matches = shownRows(); matches.size() == 1 && !text.isEmpty())
        m_list->setCurrentItem(matches.first());
    emit changed();
}

QList<QTreeWidgetItem*> ProcessPicker::shownRows() const
{
    QList<QTreeWidgetItem*> rows;
    for (QTreeWidgetItemIterator row(m_list, QTreeWidgetItemIterator::NotHidden); *row; ++row)
        rows << *row;
    return rows;
}

} // namespace queuescope
