#include "app/gui/replay/trial_list.h"

#include "app/replay/trial_notes.h"
#include "app/replay/trial_table.h"
#include "views/common/widgets.h"
#include "views/grids/grid_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>

namespace queuescope {

TrialList::TrialList(Selection& selection)
    : m_headline(makeLabel({}, Emphasis::Heading)), m_grid(new GridView(selection)), m_note(new QPlainTextEdit)
{
    constexpr int noteLines = 5;
    m_grid->setAccessibleName(tr("Variants"));
    m_grid->setActivation([this](const Link&) { emit activated(); });
    m_grid->horizontalHeader()->setSectionsClickable(false);
    m_note->setAccessibleName(tr("Note"));
    m_note->setReadOnly(true);
    m_note->setFrameShape(QFrame::NoFrame);
    m_note->setMaximumHeight(noteLines * fontMetrics().lineSpacing());
    m_note->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_headline);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_note);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TrialList::showNote);
}

void TrialList::setTrials(Trials trials)
{
    m_trials = std::move(trials);
    const Table whole = trialTable(m_trials);
    std::vector<std::size_t> columns;
    for (const char* name : {"Variant", "Time", "Spread", "Speedup", "Output"})
        columns.push_back(whole.column(name));
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_grid->setContent({whole.withColumns(columns), whole});
    m_grid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (!m_trials.all.empty())
        choose(m_trials.all.back());
}

void TrialList::choose(const Trial& trial)
{
    m_grid->selectRow(static_cast<int>(&trial - m_trials.all.data()));
}

const Trial* TrialList::chosen() const
{
    const int row = m_grid->currentIndex().row();
    return row >= 0 && row < std::ssize(m_trials.all) ? &m_trials.all[row] : nullptr;
}

void TrialList::setHeadline(const QString& text)
{
    m_headline->setText(text);
}

void TrialList::showNote()
{
    QStringList parts;
    if (const Trial* trial = chosen())
        parts = {noteOn(*trial, m_trials), QString::fromStdString(trial->answer.buildLog)};
    m_note->setPlainText(parts.join('\n').trimmed());
    m_note->setVisible(!m_note->document()->isEmpty());
    m_grid->scrollTo(m_grid->currentIndex());
    emit choiceChanged();
}

} // namespace queuescope
