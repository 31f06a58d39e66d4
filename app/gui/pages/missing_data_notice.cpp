#include "app/gui/pages/missing_data_notice.h"

#include "app/collection/collection_request.h"
#include "views/common/analysis_entry.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPushButton>

namespace queuescope {
namespace {

QPushButton* makeCollectButton(const QString& analysis, Selection& selection)
{
    auto* button = new QPushButton(Text::tr("Run Again as %1…").arg(findAnalysisType(analysis).title.translated()));
    button->setToolTip(findAnalysisType(analysis).description.translated());
    QObject::connect(button, &QPushButton::clicked, &selection,
                     [&selection, analysis] { emit selection.collectionRequested(analysis); });
    return button;
}

/// Says why the window cannot run the program again, and which command collects the data instead.
QList<QLabel*> makeInstructions(const QString& analysis, const Catalogue& catalogue)
{
    QString text = Text::tr("The window cannot collect that, as %1.").arg(whyNoKernelCanBeAnalysed(catalogue)) + ' ';
    QString command = CollectionRequest{.analysis = analysis, .command = {"PROGRAM"}}.commandLine();
    const bool isJob = !catalogue.ranks.empty();
    const bool runsTwice = wire::passesOf(analysis.toStdString()).size() > 1;
    if (isJob && !runsTwice)
        command.prepend(QString("mpirun -n %1 ").arg(catalogue.ranks.size()));
    text += isJob && runsTwice ? Text::tr("Run the program as a single process, with:")
                               : Text::tr("Start the program with:");
    QLabel* commandLabel = makeLabel(command);
    commandLabel->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return {makeLabel(text, Emphasis::Faint), commandLabel};
}

QWidget* makeStrip(const QString& text)
{
    auto* strip = new QFrame;
    strip->setObjectName("notice");
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins(12, 3, 12, 3);
    layout->addWidget(makeLabel(text), 1);
    return strip;
}

QWidget* stackedUnder(QWidget* notice, QWidget* view)
{
    auto* page = new QWidget;
    auto* layout = fill<QVBoxLayout>(page);
    layout->setSpacing(0);
    layout->addWidget(notice);
    layout->addWidget(view, 1);
    return page;
}

QWidget* makeNoticeStrip(const MissingData& missing, Selection& selection)
{
    QWidget* strip = makeStrip(missing.reason);
    auto* layout = static_cast<QBoxLayout*>(strip->layout());
    if (missing.analysis.isEmpty())
        return strip;
    if (whyNoKernelCanBeAnalysed(selection.catalogue()).isEmpty()) {
        layout->addWidget(makeCollectButton(missing.analysis, selection));
        return strip;
    }
    for (QLabel* line : makeInstructions(missing.analysis, selection.catalogue()))
        layout->addWidget(line, 1);
    return strip;
}

QWidget* makeNoticePage(const ViewType& type, const MissingData& missing, Selection& selection)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    auto* column = new QVBoxLayout;
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
    column->setSpacing(10);
    const auto addLine = [column](QLabel* line) {
        line->setAlignment(Qt::AlignCenter);
        column->addWidget(line);
    };
    column->addStretch(2);
    addLine(makeLabel(type.title.translated(), Emphasis::Title));
    addLine(makeLabel(type.purpose.translated(), Emphasis::Faint));
    column->addSpacing(16);
    addLine(makeLabel(missing.reason));
    if (!missing.analysis.isEmpty() && whyNoKernelCanBeAnalysed(selection.catalogue()).isEmpty()) {
        QPushButton* button = makeCollectButton(missing.analysis, selection);
        button->setObjectName("primary");
        column->addWidget(button, 0, Qt::AlignHCenter);
    } else if (!missing.analysis.isEmpty()) {
        std::ranges::for_each(makeInstructions(missing.analysis, selection.catalogue()), addLine);
    }
    column->addStretch(3);
    return page;
}

} // namespace

QWidget* withNotice(QWidget* view, const ViewType& type, const MissingData& missing, Selection& selection)
{
    QWidget* page = stackedUnder(
        missing.isPartial ? makeNoticeStrip(missing, selection) : makeNoticePage(type, missing, selection), view);
    view->setVisible(missing.isPartial);
    return page;
}

QWidget* withWayToOutput(QWidget* view, const std::function<void()>& showOutput)
{
    QWidget* strip = makeStrip(Text::tr("The program's output may say why it failed."));
    auto* button = new QPushButton(Text::tr("Show the Output"));
    QObject::connect(button, &QPushButton::clicked, button, showOutput);
    strip->layout()->addWidget(button);
    return stackedUnder(strip, view);
}

} // namespace queuescope
