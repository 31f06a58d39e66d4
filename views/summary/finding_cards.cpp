#include "views/summary/finding_cards.h"

#include "views/common/analysis_entry.h"
#include "views/common/source_link.h"
#include "views/common/widgets.h"

#include <QFontDatabase>
#include <QGridLayout>
#include <QPushButton>

namespace queuescope {
namespace {

constexpr const char* kernelAnalysisName = "kernel-analysis";

/// A finding about a kernel as a whole leads to its page.
bool leadsToKernelPage(const Link& link)
{
    return link.program && link.filter.tasks && !link.file && !link.command;
}

bool hasEvidence(const Link& link, const Catalogue& catalogue)
{
    return link.leadsToSource() && !link.command ? hasSourceToShow(link, catalogue) : link != Link();
}

QLabel* makeEvidenceLink(const Link& link, Selection& selection)
{
    QLabel* label = nullptr;
    if (leadsToKernelPage(link)) {
        label = makeLink(Text::tr("Kernel page") + " ›",
                         [&selection, link] { emit selection.kernelRequested(*link.filter.tasks.members->begin()); });
    } else {
        const QString view = link.leadsToSource() && !link.command ? Text::tr("Source") : Text::tr("Timeline");
        label = makeLink(view + " ›", [&selection, link] { selection.follow(link); });
    }
    label->setWordWrap(false);
    label->setMinimumWidth(label->sizeHint().width());
    return label;
}

QLabel* makeHeadline(const QString& text)
{
    QLabel* label = makeLabel(text, Emphasis::Heading);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.3);
    label->setFont(font);
    return label;
}

QLabel* makeSentence(const QString& text, FirstFinding style)
{
    if (style == FirstFinding::Headline)
        return makeHeadline(text);
    QLabel* label = makeLabel(text);
    if (style == FirstFinding::Code)
        label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return label;
}

QWidget* makeActionCard(const Table& actions, std::size_t row, Selection& selection)
{
    const auto cell = [&](const char* column) { return readable(actions.at(row, actions.column(column))); };
    auto* top = new QWidget;
    auto* line = fill<QHBoxLayout>(top);
    const QString saving = cell("Estimated Saving");
    line->addWidget(makeHeadline(saving.isEmpty() ? cell("Rule") : Text::tr("Save about %1").arg(saving)), 1);
    if (const Link link = actions.link(row); hasEvidence(link, selection.catalogue()))
        line->addWidget(makeEvidenceLink(link, selection));
    QFrame* card = makeCard({top});
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    if (!saving.isEmpty())
        column->addWidget(makeLabel(cell("Rule"), Emphasis::Heading));
    column->addWidget(makeLabel(cell("Evidence"), Emphasis::Faint));
    column->addWidget(makeLabel(cell("Advice")));
    // Advice gives the name of the analysis type as it is typed, in every language.
    if (cell("Advice").contains(kernelAnalysisName) && whyNoKernelCanBeAnalysed(selection.catalogue()).isEmpty()) {
        auto* button = new QPushButton(Text::tr("Analyse the Kernels…"));
        QObject::connect(button, &QPushButton::clicked, &selection,
                         [&selection] { emit selection.collectionRequested(kernelAnalysisName); });
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    column->addStretch();
    return card;
}

} // namespace

QWidget* makeFindings(const Table& findings, FirstFinding first, Selection& selection)
{
    auto* body = new QWidget;
    auto* layout = fill<QGridLayout>(body);
    layout->setColumnStretch(0, 1);
    layout->setHorizontalSpacing(24);
    for (std::size_t row = 0; row < findings.rowCount(); ++row) {
        const QString text = readable(findings.at(row, 1));
        const int line = static_cast<int>(row);
        if (exact(findings.at(row, 0)) == "Problem")
            layout->addWidget(makeLabel(text, Emphasis::Problem), line, 0);
        else
            layout->addWidget(makeSentence(text, std::exchange(first, FirstFinding::Plain)), line, 0);
        if (const Link link = findings.link(row); hasEvidence(link, selection.catalogue()))
            layout->addWidget(makeEvidenceLink(link, selection), line, 1, Qt::AlignTop | Qt::AlignRight);
    }
    return body;
}

QWidget* makeActionCards(const Table& actions, Selection& selection)
{
    auto* cards = new QWidget;
    auto* layout = fill<QHBoxLayout>(cards);
    layout->setSpacing(12);
    for (std::size_t row = 0; row < actions.rowCount(); ++row)
        layout->addWidget(makeActionCard(actions, row, selection), 1);
    return cards;
}

} // namespace queuescope
