#include "views/grids/report_panel.h"

#include "views/common/widgets.h"
#include "views/grids/grid_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QStackedWidget>

namespace queuescope {

ReportPanel::ReportPanel(Selection& selection, ReportType report, Subject subject)
    : Panel(selection), m_report(std::move(report)), m_subject(subject), m_groupings(new QComboBox),
      m_grid(new GridView(selection)), m_rowCount(makeLabel({}, Emphasis::Faint)), m_message(makeMessage()),
      m_pages(new QStackedWidget)
{

    for (const Grouping& choice : m_report.groupings)
        m_groupings->addItem(choice.title.translated());
    auto* caption = new QLabel(tr("&Group by"));
    caption->setBuddy(m_groupings);
    m_rowCount->setWordWrap(false);

    m_grid->horizontalHeader()->setSortIndicatorShown(true);
    m_pages->addWidget(m_grid);
    m_pages->addWidget(m_message);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 12, 6);
    bar->setSpacing(10);
    bar->addWidget(caption);
    bar->addWidget(m_groupings);
    bar->addWidget(m_rowCount);
    bar->addStretch();
    bar->addWidget(
        makeProgressIndicator(m_job, [this] { showMessage(tr("Cancelled. Narrow the filter to try again.")); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    if (m_report.groupings.size() == 1) {
        caption->hide();
        m_groupings->hide();
    }

    connect(m_groupings, &QComboBox::currentIndexChanged, this, [this] {
        m_order = {};
        refresh();
    });
    connect(m_grid->horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportPanel::sortBy);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && m_subject == Subject::Filter)
                    this->selection().point(m_grid->table().link(chosen.first().top()));
            });
    connect(&selection, &Selection::searchTextChanged, this, [this] { isVisible() ? arrange() : invalidate(); });
    if (subject == Subject::ChosenFunction) {
        connect(&selection, &Selection::functionChanged, this, &ReportPanel::invalidate);
        m_grid->setActivation([&selection](const Link& link) { selection.point(link); });
    }
    connect(&m_job, &LatestJob::failed, this, &ReportPanel::showMessage);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void ReportPanel::refresh()
{
    m_table.reset();
    arrange();
}

void ReportPanel::arrange()
{
    const auto work = [build = grouping().build, result = selection().result(), filter = selection().filter(),
                       function = m_subject == Subject::ChosenFunction ? selection().function() : QString(),
                       folders = selection().sourceFolders(), built = m_table, order = m_order,
                       text = m_subject == Subject::Filter ? selection().searchText() : QString()](const Job& job) {
        const Table whole = built ? *built : build({result, filter, job, function, folders});
        Table shown = text.isEmpty() ? whole : whole.where([&](std::size_t row) {
            job.throwIfCancelled();
            return readable(whole.at(row, 0)).contains(text, Qt::CaseInsensitive);
        });
        if (order.column >= 0)
            shown = shown.sorted(order.column, order.direction);
        return std::pair(whole, GridContent(shown, whole));
    };
    m_job.start(work, [this](std::pair<Table, GridContent> tables) {
        m_table = tables.first;
        showContent(std::move(tables.second));
    });
}

void ReportPanel::sortBy(int column)
{
    if (!m_table)
        return;
    const bool isText = m_table->columns()[column].style == ColumnStyle::Text;
    const bool ascends = column == m_order.column ? m_order.direction == Qt::DescendingOrder : isText;
    m_order = {column, ascends ? Qt::AscendingOrder : Qt::DescendingOrder};
    arrange();
}

void ReportPanel::showContent(GridContent content)
{
    const std::size_t rows = content.table.rowCount();
    m_grid->setContent(std::move(content));
    m_grid->horizontalHeader()->setSortIndicator(m_order.column, m_order.direction);
    if (m_subject == Subject::ChosenFunction) {
        m_rowCount->setText(grouping().title.translated().arg(selection().function().left(200)));
        m_pages->setCurrentWidget(m_grid);
        return;
    }
    if (rows > 0 && selection().function().isEmpty() && m_grid->table().link(0).symbol)
        selection().point(m_grid->table().link(0));
    if (rows == 0) {
        const QString reason = grouping().whyEmpty ? grouping().whyEmpty(*selection().result()) : QString();
        showMessage(!reason.isEmpty()         ? reason
                    : m_table->rowCount() > 0 ? tr("No row's name contains '%1'.").arg(selection().searchText())
                                              : tr("Nothing passes the filter."));
        return;
    }
    m_rowCount->setText(tr("Rows: %1").arg(readable(asCount(static_cast<std::int64_t>(rows)))));
    m_pages->setCurrentWidget(m_grid);
}

void ReportPanel::showMessage(const QString& text)
{
    m_rowCount->clear();
    m_message->setText(text);
    m_pages->setCurrentWidget(m_message);
}

const Grouping& ReportPanel::grouping() const
{
    return m_report.groupings[m_groupings->currentIndex()];
}

} // namespace queuescope
