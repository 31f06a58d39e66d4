#include "views/summary/summary_panel.h"

#include "views/common/budget_bar.h"
#include "views/common/widgets.h"
#include "views/grids/grid_view.h"
#include "views/summary/finding_cards.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace queuescope {
namespace {

constexpr int gap = 12;
constexpr int margin = gap + 4;
constexpr int widestPage = 1500;

} // namespace

SummaryPanel::SummaryPanel(Selection& selection) : Panel(selection), m_scroller(new QScrollArea)
{
    m_scroller->setWidgetResizable(true);
    m_scroller->setAccessibleName(tr("Summary"));
    m_scroller->setFrameShape(QFrame::NoFrame);
    auto* layout = fill<QVBoxLayout>(this);
    layout->addWidget(makeProgress(m_job, [this](const QString& text) { showMessage(text); }));
    layout->addWidget(m_scroller, 1);
    connect(&m_job, &LatestJob::failed, this, &SummaryPanel::showMessage);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void SummaryPanel::refresh()
{
    m_job.start(
        [result = selection().result(), filter = selection().filter()](const Job& job) {
            return summarySections({result, filter, job});
        },
        [this](const std::vector<Section>& sections) { showSections(sections); });
}

void SummaryPanel::showSections(const std::vector<Section>& sections)
{
    auto* page = new QWidget;
    page->setMaximumWidth(widestPage);
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(margin, margin, margin, margin);
    rows->setSpacing(gap);
    // The verdict and the budget that it rests on share the first card.
    QFrame* answer = makeCard({});
    answer->layout()->setSpacing(gap);
    rows->addWidget(answer);
    auto* grids = new QVBoxLayout;
    auto* facts = new QVBoxLayout;
    for (const Section& section : sections) {
        const auto card = [&](QWidget* body) {
            return makeCard({makeLabel(section.heading(), Emphasis::Heading), body});
        };
        switch (section.layout) {
        case SectionLayout::Lead:
            answer->layout()->addWidget(makeFindings(section.table, FirstFinding::Headline, selection()));
            break;
        case SectionLayout::Budget:
            answer->layout()->addWidget(BudgetBar::withLegend(section.table, selection()));
            break;
        case SectionLayout::Sentences: addSentences(section, *rows); break;
        case SectionLayout::Figures: rows->addWidget(makeTiles(section.table)); break;
        case SectionLayout::Grid: grids->addWidget(card(makeGrid(section))); break;
        case SectionLayout::Properties: facts->addWidget(card(makeProperties(section.table))); break;
        }
    }
    answer->setHidden(answer->layout()->isEmpty());
    m_columns = new QHBoxLayout;
    for (QVBoxLayout* column : {grids, facts}) {
        const int stretch = column == grids ? 3 : 2;
        m_columns->addLayout(column, column->isEmpty() ? 0 : stretch);
        column->addStretch(1);
    }
    rows->addLayout(m_columns, 1);
    m_scroller->setWidget(page);
    arrangeColumns();
}

void SummaryPanel::setForPaper(bool isForPaper)
{
    m_isForPaper = isForPaper;
    arrangeColumns();
}

void SummaryPanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    arrangeColumns();
}

void SummaryPanel::arrangeColumns()
{
    if (!m_columns)
        return;
    // The values of the facts would shrink to a few letters, as they have no least width of their own.
    const int ofValues = 10 * fontMetrics().height();
    const int needed = ofValues + m_columns->itemAt(0)->minimumSize().width() +
                       m_columns->itemAt(1)->minimumSize().width() + gap + 2 * margin +
                       m_scroller->verticalScrollBar()->sizeHint().width();
    m_columns->setDirection(!m_isForPaper && needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void SummaryPanel::showMessage(const QString& text)
{
    QLabel* message = makeMessage();
    message->setText(text);
    m_scroller->setWidget(message);
}

QWidget* SummaryPanel::makeTiles(const Table& figures)
{
    auto* tiles = new QWidget;
    auto* layout = fill<QHBoxLayout>(tiles);
    layout->setSpacing(gap);
    for (std::size_t row = 0; row < figures.rowCount(); ++row) {
        const QString figure = readable(figures.at(row, 1));
        const QString note = readable(figures.at(row, 2));
        // A name in the size of a number would wrap.
        const Emphasis size =
            std::holds_alternative<Quantity>(figures.at(row, 1)) ? Emphasis::Title : Emphasis::Heading;
        QFrame* tile = makeCard({makeLabel(readable(figures.at(row, 0)), Emphasis::Faint),
                                 figure.isEmpty() ? makeLabel(note, Emphasis::Faint) : makeLabel(figure, size)});
        tile->setToolTip(asToolTip(note));
        layout->addWidget(tile, 1);
    }
    return tiles;
}

void SummaryPanel::addSentences(const Section& section, QBoxLayout& rows)
{
    QLabel* heading = makeLabel(section.heading(), Emphasis::Heading);
    if (section.table.findColumn("Rule")) {
        rows.addWidget(heading);
        rows.addWidget(makeActionCards(section.table, selection()));
        return;
    }
    const QString title = section.title.untranslated();
    const bool isHottestLine = title == "Hottest Source Line";
    FirstFinding first = FirstFinding::Plain;
    if (isHottestLine && section.table.rowCount() > 1)
        first = FirstFinding::Code;
    QFrame* card = makeCard({heading, makeFindings(section.table, first, selection())});
    static_cast<QBoxLayout*>(card->layout())->addStretch();
    // The hottest line stands beside the hottest kernel, if that comes before it.
    QLayout* lastRow = rows.itemAt(rows.count() - 1)->layout();
    if (isHottestLine && lastRow) {
        static_cast<QBoxLayout*>(lastRow)->addWidget(card, 1);
    } else if (title == "Hottest Analysed Kernel") {
        auto* row = new QHBoxLayout;
        row->addWidget(card, 1);
        rows.addLayout(row);
    } else {
        rows.addWidget(card);
    }
}

QWidget* SummaryPanel::makeProperties(const Table& properties)
{
    auto* body = new QWidget;
    auto* form = fill<QFormLayout>(body);
    form->setHorizontalSpacing(gap);
    form->setVerticalSpacing(3);
    for (std::size_t row = 0; row < properties.rowCount(); ++row) {
        addPropertyRow(*form, readable(properties.at(row, 0)), properties.at(row, 1), properties.link(row),
                       selection());
        form->itemAt(static_cast<int>(row), QFormLayout::LabelRole)
            ->widget()
            ->setToolTip(asToolTip(readable(properties.at(row, 2))));
    }
    return body;
}

QWidget* SummaryPanel::makeGrid(const Section& section)
{
    auto* grid = new GridView(selection());
    grid->setContent({section.shownRows(), section.table});
    grid->fitIntoPage();
    grid->setAccessibleName(section.heading());
    grid->setToolTip(tr("Double-click a row to open it."));
    return grid;
}

} // namespace queuescope
