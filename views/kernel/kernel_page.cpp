#include "views/kernel/kernel_page.h"

#include "model/reports/kernels/kernel_tables.h"
#include "model/short_text.h"
#include "views/common/analysis_entry.h"
#include "views/common/widgets.h"
#include "views/kernel/histogram_chart.h"
#include "views/kernel/share_bar.h"
#include "views/roofline/roofline_chart.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QPushButton>

namespace queuescope {

namespace {

constexpr int cardGap = 12;

QWidget* titled(const QString& title, QWidget* body)
{
    return makeCard({makeLabel(title, Emphasis::Heading), body});
}

QWidget* stacked(const std::vector<QWidget*>& widgets)
{
    auto* body = new QWidget;
    auto* layout = fill<QVBoxLayout>(body);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return body;
}

QLabel* unwrapped(QLabel* label)
{
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

QLabel* emboldened(QLabel* label, bool isBold = true)
{
    QFont font = label->font();
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    label->setFont(font);
    return label;
}

QGridLayout* fillWithRows(QWidget* body)
{
    auto* grid = fill<QGridLayout>(body);
    grid->setHorizontalSpacing(cardGap);
    grid->setVerticalSpacing(4);
    return grid;
}

QFormLayout* fillWithForm(QWidget* body)
{
    auto* form = fill<QFormLayout>(body);
    form->setHorizontalSpacing(cardGap);
    form->setVerticalSpacing(3);
    return form;
}

QString describe(const KernelArgument& argument)
{
    if (!argument.value.isEmpty())
        return argument.value;
    const QString size = readable(asBytes(argument.bytes));
    if (argument.kind == wire::ArgumentKind::Local)
        return KernelPage::tr("%1 of local memory").arg(size);
    return argument.wasWritten ? KernelPage::tr("%1, changed").arg(size) : size;
}

} // namespace

KernelPageContent::KernelPageContent(const Query& query, const LaunchedKernel& shown)
    : kernel(shown), verdict(verdictOn(query, shown)), advice(kernelAdviceOf(shown.within(query))),
      resources(resourcesOf(query.result, shown)),
      durations(durationHistogramsOf(shown.within(query), {&shown, 1}).front())
{
}

KernelPage::KernelPage(Selection& selection, KernelPageContent content)
    : m_columns(new QHBoxLayout), m_selection(selection), m_content(std::move(content))
{
    constexpr int widestPage = 1500;
    setMaximumWidth(widestPage);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(cardGap, 0, cardGap, cardGap);
    rows->setSpacing(cardGap);
    rows->addWidget(makeAnswer());
    rows->addLayout(m_columns, 1);
    const auto addColumn = [this](int stretch, std::initializer_list<QWidget*> cards) {
        auto* column = new QVBoxLayout;
        for (QWidget* card : cards)
            column->addWidget(card);
        column->addStretch(1);
        m_columns->addLayout(column, stretch);
    };
    addColumn(4, {titled(tr("Evidence"), makeEvidence()), titled(tr("Lines"), makeLines()),
                  titled(tr("Advice"), makeAdvice()), titled(tr("Arguments"), makeArguments())});
    addColumn(3, {titled(tr("Roofline"), makeRoofline()), titled(tr("Durations"), makeDurations()),
                  titled(tr("Resources"), makeResources())});
}

void KernelPage::setForPaper(bool isForPaper)
{
    m_columns->setDirection(isForPaper ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QWidget* KernelPage::makeAnswer()
{
    const QString name = shortened(nameOf(m_catalogue, m_kernel.task));
    std::vector<QWidget*> parts{makeLabel(headlineOf(m_verdict.limit, name), Emphasis::Title),
                                makeLabel(m_verdict.reason)};
    for (const QString& caveat : m_verdict.caveats)
        parts.push_back(makeLabel(caveat, Emphasis::Faint));
    auto* body = new QWidget;
    auto* layout = fill<QHBoxLayout>(body);
    layout->addWidget(stacked(parts), 1);
    if (!m_kernel.wasReplayed(m_catalogue))
        layout->addWidget(makeAnalyseButton());
    return makeCard({body});
}

QWidget* KernelPage::makeEvidence()
{
    if (m_verdict.evidence.figures.empty())
        return makeEmptyPart(tr("The result has no figures from inside this kernel."));
    auto* body = new QWidget;
    QGridLayout* grid = fillWithRows(body);
    grid->setColumnStretch(4, 1);
    const QColor faint = withAlpha(Theme(palette()).faintText, 0.45F);
    int row = 0;
    for (const auto& [sign, figure] : m_verdict.evidence.figures) {
        const SignInfo info = infoOf(sign);
        const bool isDecisive = m_verdict.signs.contains(sign);
        QLabel* name = emboldened(unwrapped(makeLabel(info.name.translated())), isDecisive);
        name->setToolTip(asToolTip(info.explanation.translated()));
        grid->addWidget(name, row, 0);
        if (info.unit == Unit::PartsPerMillion)
            grid->addWidget(new ShareBar(figure.value, isDecisive ? m_colour : faint), row, 1);
        grid->addWidget(emboldened(unwrapped(makeLabel(readable(m_verdict.evidence.valueOf(sign)))), isDecisive), row,
                        2, Qt::AlignRight);
        grid->addWidget(unwrapped(makeLabel(labelOf(figure.basis).translated(), Emphasis::Faint)), row, 3);
        grid->addWidget(makeLabel(figure.detail, Emphasis::Faint), row++, 4);
    }
    return body;
}

QWidget* KernelPage::makeLineLink(const SourceLine& line)
{
    Link link = m_kernel.link(m_catalogue);
    std::tie(link.file, link.line) = line;
    const QString name = nameOfKernelLine(m_catalogue, m_catalogue.tasks[m_kernel.task], line);
    return unwrapped(makeLink(name, [this, link] { m_selection.follow(link); }));
}

QWidget* KernelPage::makeLines()
{
    if (m_verdict.lines.empty())
        return makeEmptyPart(m_kernel.analysis ? whyNoLines(m_catalogue, m_catalogue.tasks[m_kernel.task].name)
                                               : tr("Its lines have no times or counts."));
    auto* body = new QWidget;
    QGridLayout* grid = fillWithRows(body);
    grid->setColumnStretch(3, 1);
    grid->addWidget(makeLabel(m_verdict.lineMeasure.translated(), Emphasis::Faint), 0, 0, 1, 4);
    int row = 1;
    for (const BlamedLine& line : m_verdict.lines) {
        constexpr qsizetype mostLetters = 100;
        QLabel* code = makeLabel(elided(line.code, mostLetters));
        code->setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), font().pointSize()));
        code->setToolTip(asToolTip(line.code));
        grid->addWidget(makeLineLink(line.place), row, 0);
        grid->addWidget(new ShareBar(line.share, m_colour), row, 1);
        grid->addWidget(
            unwrapped(makeLabel(readable(asShare(std::llround(line.share * wire::wholeShare), wire::wholeShare)))), row,
            2, Qt::AlignRight);
        grid->addWidget(code, row++, 3);
    }
    return body;
}

QWidget* KernelPage::makeAdvice()
{
    if (const QString remedy = remedyFor(m_verdict); m_content.advice.empty() && !remedy.isEmpty())
        return makeLabel(remedy);
    if (const QString skipped = whyNoGpuRules(m_catalogue, m_kernel.device);
        m_content.advice.empty() && m_kernel.wasReplayed(m_catalogue) && !skipped.isEmpty())
        return makeEmptyPart(skipped);
    if (m_content.advice.empty())
        return makeEmptyPart(m_kernel.wasReplayed(m_catalogue) ? tr("No rule found anything worth changing.")
                                                               : tr("Most advice needs an analysis of the kernel."));
    auto* body = new QWidget;
    QGridLayout* grid = fillWithRows(body);
    grid->setColumnStretch(0, 1);
    int row = 0;
    for (const KernelAdvice& advice : m_content.advice) {
        QLabel* rule = emboldened(makeLabel(advice.rule.translated()));
        rule->setContentsMargins(0, row > 0 ? cardGap / 2 : 0, 0, 0);
        grid->addWidget(rule, row, 0);
        if (advice.line.first)
            grid->addWidget(makeLineLink(advice.line), row, 1, Qt::AlignBottom);
        grid->addWidget(makeLabel(advice.change), row + 1, 0, 1, 2);
        grid->addWidget(makeLabel(advice.evidence, Emphasis::Faint), row + 2, 0, 1, 2);
        row += 3;
    }
    return body;
}

QWidget* KernelPage::makeRoofline()
{
    const std::optional<RooflinePoint>& point = m_kernel.roofline;
    if (!point)
        return makeEmptyPart(m_kernel.whyNoCounts.isEmpty() ? tr("Its operations and bytes were not counted.")
                                                            : tr("It was not counted: %1").arg(m_kernel.whyNoCounts));
    if (!point->bound)
        return makeEmptyPart(
            (whyNoBound(*point).translated() + ' ' + whyNoRoofs(m_catalogue, m_kernel.device)).trimmed());
    std::optional<RooflineDot> dot = dotOf(m_catalogue, *point, m_colour);
    if (!dot)
        return makeEmptyPart(tr("A dot needs both operations and bytes."));
    auto* chart = new RooflineChart;
    chart->setFixedHeight(15 * fontMetrics().height());
    chart->showOne(roofsOf(m_catalogue, m_kernel.device), std::move(*dot));
    connect(chart, &RooflineChart::chosen, &m_selection, &Selection::follow);
    const QString headroom = tr("Its nearest roof, %1, would allow %2 times its speed.")
                                 .arg(labelOf(*point->bound).translated(), readable(asFraction(point->headroom)));
    return stacked({makeLabel(headroom), chart});
}

QWidget* KernelPage::makeDurations()
{
    const DurationStatistics times = statisticsOfSums(m_kernel.all.sums);
    if (times.count == 0)
        return makeLabel(whyNoTimes(m_kernel.all.missingBecause).translated(), Emphasis::Faint);
    if (times.count == 1)
        return makeLabel(tr("Its one launch took %1.").arg(readable(asDuration(times.total))));
    QLabel* sentence = makeLabel(tr("%1 launches took %2 on average, and %3 in all.")
                                     .arg(readable(asCount(times.count)), readable(asDuration(times.average)),
                                          readable(asDuration(times.total))));
    if (m_content.durations.size() < 2)
        return sentence;
    return stacked({sentence, new HistogramChart(m_content.durations, m_colour)});
}

QWidget* KernelPage::makeResources()
{
    auto* body = new QWidget;
    QFormLayout* form = fillWithForm(body);
    for (const Property& resource : m_content.resources) {
        // A reason for each blank would bury the figures.
        const auto* blank = std::get_if<Blank>(&resource.value);
        addPropertyRow(*form, resource.name.translated(), blank ? Blank{label("not known")} : resource.value, {},
                       m_selection);
        const auto explain = [form](QFormLayout::ItemRole role, Label text) {
            form->itemAt(form->rowCount() - 1, role)->widget()->setToolTip(asToolTip(text.translated()));
        };
        explain(QFormLayout::LabelRole, resource.explanation);
        if (blank)
            explain(QFormLayout::FieldRole, blank->reason);
    }
    return body;
}

QWidget* KernelPage::makeArguments()
{
    auto body = std::make_unique<QWidget>();
    QFormLayout* form = fillWithForm(body.get());
    for (const KernelArgument& argument : m_catalogue.kernelArguments) {
        if (argument.kernel != m_kernel.analysis)
            continue;
        const QString name = argument.name.isEmpty() ? tr("Argument %1").arg(form->rowCount())
                                                     : (argument.typeName + ' ' + argument.name).trimmed();
        addPropertyRow(*form, fontMetrics().elidedText(name, Qt::ElideMiddle, 20 * fontMetrics().height()),
                       describe(argument), {}, m_selection);
    }
    if (form->rowCount() > 0)
        return body.release();
    return makeEmptyPart(m_kernel.wasReplayed(m_catalogue) ? tr("The result holds no arguments of it.")
                                                           : tr("Arguments are known only for a captured launch."));
}

QWidget* KernelPage::makeEmptyPart(const QString& reason)
{
    auto* body = new QWidget;
    auto* layout = fill<QHBoxLayout>(body);
    layout->addWidget(makeLabel(reason, Emphasis::Faint), 1);
    if (!m_kernel.wasReplayed(m_catalogue))
        layout->addWidget(makeAnalyseButton());
    return body;
}

QWidget* KernelPage::makeAnalyseButton()
{
    auto* button = new QPushButton(tr("Analyse This Kernel…"));
    if (const QString obstacle = whyNoKernelCanBeAnalysed(m_catalogue); !obstacle.isEmpty()) {
        button->setEnabled(false);
        button->setToolTip(asToolTip(tr("It cannot be analysed, as %1.").arg(obstacle)));
    }
    connect(button, &QPushButton::clicked, this, [this] { emit m_selection.analysisRequested(m_kernel.task); });
    return button;
}

} // namespace queuescope
