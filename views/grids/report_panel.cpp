#include "views/grids/report_panel.h"

#include "views/common/widgets.h"
#include "views/grids/column_chooser.h"
#include "views/grids/column_layout.h"
#include "views/grids/grid_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>

namespace queuescope {

ReportPanel::ReportPanel(Selection& selection, ReportType report, Subject subject)
    : Panel(selection), m_report(std::move(report)), m_subject(subject), m_groupings(new QComboBox),
      m_grid(new GridView(selection)), m_columns(new ColumnLayout(*m_grid)), m_rowCount(makeLabel({}, Emphasis::Faint)),
      m_message(makeMessage()), m_pages(new QStackedWidget)
{
    for (const Grouping& choice : m_report.groupings)
        m_groupings->addItem(choice.title.translated());
    auto* caption = new QLabel(tr("&Group by"));
    caption->setBuddy(m_groupings);
    m_groupings->setAccessibleName(tr("Grouping"));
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
    bar->addWidget(makeProgress(m_job, [this](const QString& text) {
        if (m_showsPreview) {
            m_rowCount->setText(text);
        } else if (m_table && m_arrangement.column >= 0) {
            m_arrangement.column = -1;
            arrange();
        } else {
            showMessage(text);
        }
    }));
    if (subject == Subject::Filter) {
        auto* chooser = new ColumnChooser(*m_columns, *m_grid->horizontalHeader());
        bar->addWidget(chooser);
        connect(m_pages, &QStackedWidget::currentChanged, chooser,
                [this, chooser] { chooser->setVisible(m_pages->currentWidget() == m_grid); });
    }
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
        m_arrangement = {};
        m_greatestHeight = 0;
        refresh();
    });
    connect(m_columns, &ColumnLayout::changed, this, &ReportPanel::giveUpSpareHeight);
    connect(m_grid->horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportPanel::sortBy);
    connect(m_grid, &GridView::sortRequested, this, &ReportPanel::sortBy);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && m_subject == Subject::Filter)
                    this->selection().point(m_grid->link(chosen.first().top()));
            });
    connect(&selection, &Selection::searchTextChanged, this, [this] {
        if (isVisible())
            arrange();
        else
            invalidate();
    });
    if (subject == Subject::ChosenFunction) {
        connect(&selection, &Selection::functionChanged, this, &ReportPanel::invalidate);
        m_grid->setActivation([&selection](const Link& link) { selection.point(link); });
    }
    connect(&m_job, &LatestJob::failed, this, &ReportPanel::showMessage);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void ReportPanel::refresh()
{
    constexpr std::size_t fewestChunksForPreview = 64;
    m_table.reset();
    m_showsPreview = false;
    arrange(grouping().hasPreview && selection().catalogue().chunks.size() >= fewestChunksForPreview);
}

Table ReportPanel::Arrangement::applyTo(const Table& whole, std::size_t limit, const Job& job) const
{
    Table shown = whole;
    if (!text.isEmpty()) {
        const auto matches = [&](std::size_t row) {
            return readable(whole.at(row, 0)).contains(text, Qt::CaseInsensitive);
        };
        shown = whole.where(matches, column < 0 ? limit : Table::noLimit, job);
    }
    return column < 0 ? shown : shown.sorted(column, direction, limit, job);
}

void ReportPanel::arrange(bool asPreview)
{
    m_arrangement.text = m_subject == Subject::Filter ? selection().searchText() : QString();
    const auto work = [build = grouping().build, query = query(), built = m_table, arrangement = m_arrangement,
                       asPreview](const Job& job) {
        Query own = query;
        own.job = job;
        own.isPreview = asPreview;
        const Table whole = built ? *built : build(own);
        if (!whole.isPaged() || !arrangement.changesRows())
            return std::pair(
                whole, GridContent(arrangement.applyTo(whole, Table::noLimit, job).limited(GridView::mostRows), whole));
        // These rows are scattered over the pages, so they are held in memory.
        return std::pair(whole, GridContent(arrangement.applyTo(whole, mostScatteredRows, job).loaded(job), whole));
    };
    m_job.start(work, [this, asPreview](std::pair<Table, GridContent> tables) {
        m_table = tables.first;
        showContent(std::move(tables.second));
        m_showsPreview = asPreview;
        if (asPreview) {
            m_table.reset();
            arrange();
        }
    });
}

Query ReportPanel::query() const
{
    Query query{
        .result = selection().result(), .filter = selection().filter(), .sourceFolders = selection().sourceFolders()};
    if (m_subject == Subject::ChosenFunction) {
        query.function = selection().function();
        query.symbol = selection().symbol();
    }
    return query;
}

void ReportPanel::sortBy(int column)
{
    if (!m_table && !m_showsPreview)
        return;
    const bool isText = m_grid->table().columns()[column].style == ColumnStyle::Text;
    const bool ascends = column == m_arrangement.column ? m_arrangement.direction == Qt::DescendingOrder : isText;
    m_arrangement = {column, ascends ? Qt::AscendingOrder : Qt::DescendingOrder};
    arrange(std::exchange(m_showsPreview, false));
}

void ReportPanel::showContent(GridContent content)
{
    const std::size_t rows = content.table.rowCount();
    m_grid->replaceContent(std::move(content), m_showsPreview);
    m_grid->horizontalHeader()->setSortIndicator(m_arrangement.column, m_arrangement.direction);
    m_columns->arrange(m_report.name + '/' + grouping().title.untranslated(), m_columnStore);
    if (m_subject == Subject::ChosenFunction) {
        m_rowCount->setText(grouping().title.translated().arg(selection().function().left(200)));
        m_pages->setCurrentWidget(m_grid);
        return;
    }
    if (rows > 0 && selection().function().isEmpty() && m_grid->link(0).symbol)
        selection().point({.symbol = m_grid->link(0).symbol});
    if (rows == 0) {
        const QString reason = grouping().whyEmpty ? grouping().whyEmpty(*selection().result()) : QString();
        if (!reason.isEmpty())
            showMessage(reason);
        else if (m_table->rowCount() > 0)
            showMessage(tr("No row's name contains '%1'.").arg(selection().searchText()));
        else
            showMessage(tr("Nothing passes the filter."));
        return;
    }
    const auto text = [](std::size_t count) { return readable(asCount(static_cast<std::int64_t>(count))); };
    const bool isCut =
        rows < m_table->rowCount() && (rows == GridView::mostRows || (m_table->isPaged() && rows == mostScatteredRows));
    m_rowCount->setText(isCut ? tr("The first %1 rows, of %2 in all. Narrow the filter, or export, to see others.")
                                    .arg(text(rows), text(m_table->rowCount()))
                              : tr("Rows: %1").arg(text(rows)));
    m_pages->setCurrentWidget(m_grid);
}

Panel::TableMaker ReportPanel::tableMaker() const
{
    return [build = grouping().build, arrangement = m_arrangement, asked = query()](const Job& job) {
        Query own = asked;
        own.job = job.part(0, 0.5);
        const Table built = build(own);
        const InUsersLanguage asShown; // The search and the order are those of the grid.
        return arrangement.applyTo(built, Table::noLimit, job.part(0.5, 1));
    };
}

void ReportPanel::giveUpSpareHeight()
{
    const auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    if (!splitter || splitter->orientation() != Qt::Vertical || splitter->indexOf(this) != 0 ||
        m_subject != Subject::Filter)
        return;
    constexpr int fewestRows = 5;
    const QHeaderView* rows = m_grid->verticalHeader();
    const int needed = m_grid->horizontalHeader()->sizeHint().height() + rows->defaultSectionSize() +
                       std::max(rows->length(), fewestRows * rows->defaultSectionSize());
    // The height never shrinks, so that a filter does not move the timeline from under the pointer.
    m_greatestHeight = std::max(m_greatestHeight, needed);
    setMaximumHeight(std::min(layout()->itemAt(0)->sizeHint().height() + m_greatestHeight, QWIDGETSIZE_MAX));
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
