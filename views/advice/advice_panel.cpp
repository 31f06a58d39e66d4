#include "views/advice/advice_panel.h"

#include "model/advice/advice.h"
#include "views/advice/advice_details.h"
#include "views/grids/grid_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QResizeEvent>
#include <QScrollArea>
#include <QTimer>

namespace queuescope {
namespace {

Table rankingOf(const AdviceList& list, const ResultPointer& result)
{
    using advice::Advice;
    const std::vector<ColumnOf<Advice>> columns{
        {{label("What to change")}, [result](const Advice& one) { return titleOf(one, result->catalogue()); }},
        {{.name = label("Estimated Saving"),
          .style = ColumnStyle::NumberWithBar,
          .explanation = label("Each by itself, so savings may overlap. The bar is its share of the elapsed time."),
          .total = list.diagnosedTime},
         savingValue}};
    return {list.advice, columns, evidenceOf};
}

/// Returns the time of the link's command, or else its own time, or else that of the first event that it matches.
std::optional<TimeRange> timeOfEvidence(const Query& query, const Link& link)
{
    EventPattern pattern{link.filter.tasks.members.value_or(std::set<TaskId>())};
    if (link.function)
        pattern.functions.insert(link.function);
    std::optional<Located> event;
    if (link.command)
        event = locateCommand(*query.result, link.command);
    else if (!link.filter.time && !pattern.isEmpty())
        event = findEvent(query, pattern, std::nullopt, Direction::Forwards);
    return event ? event->span() : link.filter.time;
}

} // namespace

AdvicePanel::AdvicePanel(Selection& selection)
    : Panel(selection), m_layout(new QVBoxLayout(this)), m_verdict(new QWidget), m_card(makeCard({})),
      m_ranking(new GridView(selection)), m_details(new QScrollArea)
{
    m_ranking->setAccessibleName(tr("Advice"));
    m_ranking->setAlternatingRowColors(false);
    m_ranking->horizontalHeader()->setSectionsClickable(false);
    m_details->setAccessibleName(tr("Details of the advice"));
    m_details->setWidgetResizable(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setBackgroundRole(QPalette::Base);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addWidget(m_ranking, 45);
    sides->addWidget(m_details, 55);
    m_card->layout()->setContentsMargins(8, 6, 8, 6);
    static_cast<QBoxLayout*>(m_card->layout())->addLayout(sides);
    m_card->hide();

    m_layout->setContentsMargins(12, 10, 12, 10);
    m_layout->setSpacing(8);
    m_layout->addWidget(makeProgress(m_job, [this](const QString& text) { showMessage(text); }));
    m_layout->addWidget(m_verdict);
    m_layout->addWidget(m_card, 1);

    connect(m_ranking->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (!row.isValid())
            return;
        setForPaper(false);
        findEvidence(evidenceOf(m_list.advice.at(row.row())));
    });
    connect(&m_job, &LatestJob::failed, this, &AdvicePanel::showMessage);
    for (LatestJob* job : {&m_job, &m_evidenceJob})
        connect(job, &LatestJob::failed, &selection, &Selection::failed);
}

Panel::TableMaker AdvicePanel::tableMaker() const
{
    return makerOf(adviceTable);
}

void AdvicePanel::setForPaper(bool isForPaper)
{
    auto* page = new QWidget;
    auto* layout = fill<QVBoxLayout>(page);
    for (int row = 0; row < std::ssize(m_list.advice); ++row) {
        if (isForPaper || row == m_ranking->currentIndex().row())
            layout->addWidget(makeAdviceDetails(m_list.advice.at(row), selection()));
    }
    m_details->setWidget(page);
}

void AdvicePanel::findEvidence(const Link& link)
{
    m_evidenceJob.start(
        [result = selection().result(), filter = selection().filter().overriddenBy(link.filter), link](const Job& job) {
            return timeOfEvidence({result, filter, job}, link);
        },
        [this](const std::optional<TimeRange>& time) {
            if (time)
                emit evidenceFound(*time);
        });
}

void AdvicePanel::refresh()
{
    m_job.start(
        [result = selection().result(), filter = selection().filter()](const Job& job) {
            return adviceListOf({result, filter, job});
        },
        [this](AdviceList list) { showAdvice(std::move(list)); });
}

void AdvicePanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    if (event->oldSize().width() != width())
        QTimer::singleShot(0, this, &AdvicePanel::limitHeight);
}

void AdvicePanel::showAdvice(AdviceList list)
{
    m_list = std::move(list);
    showVerdict(m_list.verdict);
    const Table ranking = rankingOf(m_list, selection().result());
    m_ranking->setContent({ranking, ranking});
    m_ranking->setSelectionMode(QAbstractItemView::SingleSelection);
    m_ranking->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ranking->selectRow(0);
    m_card->setVisible(!m_list.advice.empty());
    m_layout->activate();
    limitHeight();
}

void AdvicePanel::showMessage(const QString& text)
{
    showAdvice({.verdict = {{false, text}}});
}

void AdvicePanel::showVerdict(const std::vector<Finding>& findings)
{
    delete std::exchange(m_verdict, new QWidget);
    auto* lines = new QVBoxLayout(m_verdict);
    lines->setContentsMargins(4, 0, 4, 0);
    lines->setSpacing(4);
    Emphasis next = Emphasis::Heading;
    for (const Finding& finding : findings) {
        auto* line = new QHBoxLayout;
        line->addWidget(makeLabel(finding.text, finding.isProblem ? Emphasis::Problem : next), 1);
        if (!finding.isProblem)
            next = Emphasis::Plain;
        if (finding.link != Link()) {
            QLabel* show = makeLink(tr("Show"), [this, link = finding.link] { selection().follow(link); });
            show->setWordWrap(false);
            line->addWidget(show, 0, Qt::AlignTop);
        }
        lines->addLayout(line);
    }
    m_layout->insertWidget(1, m_verdict);
    m_verdict->show();
}

void AdvicePanel::limitHeight()
{
    if (m_list.verdict.empty() && m_list.advice.empty())
        return;
    const QMargins margins = m_layout->contentsMargins();
    int needed =
        margins.top() + m_verdict->heightForWidth(width() - margins.left() - margins.right()) + margins.bottom();
    int ofCard = m_ranking->horizontalHeader()->sizeHint().height() + m_ranking->verticalHeader()->length();
    for (const advice::Advice& one : m_list.advice) {
        const std::unique_ptr<QWidget> details(makeAdviceDetails(one, selection()));
        ofCard = std::max(ofCard, details->heightForWidth(m_details->width()));
    }
    if (!m_list.advice.empty())
        needed += m_layout->spacing() + ofCard + m_card->height() - m_details->height();
    setMaximumHeight(needed);
}

} // namespace queuescope
