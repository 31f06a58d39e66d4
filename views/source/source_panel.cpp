#include "views/source/source_panel.h"

#include "model/reports/device/program_tables.h"
#include "model/symbols/source_search.h"
#include "views/common/widgets.h"
#include "views/source/assembly_view.h"
#include "views/source/function_list.h"
#include "views/source/kernel_header.h"
#include "views/source/link_layer.h"
#include "views/source/stall_legend.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>

namespace queuescope {
namespace {

void showIfAny(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

SourcePanel::SourcePanel(Selection& selection)
    : Panel(selection), m_documents(documentsOf(selection.catalogue())), m_choice(new QComboBox),
      m_functions(new FunctionList), m_hotter(new QPushButton(tr("Previous Hot Line"))),
      m_cooler(new QPushButton(tr("Next Hot Line"))), m_browse(new QPushButton(tr("Browse…"))),
      m_functionNote(makeLabel({}, Emphasis::Faint)), m_fileNote(makeLabel({}, Emphasis::Problem)),
      m_showsAllCounts(new QPushButton(tr("All Counts"))), m_showsAssembly(new QPushButton(tr("Assembly"))),
      m_reformats(new QPushButton(tr("Reformat"))), m_showsBuilds(new QPushButton(tr("Build Log"))),
      m_reformatNote(makeLabel({})), m_reformatBar(new QWidget), m_header(new KernelHeader(selection)),
      m_code(new CodeView), m_assembly(new AssemblyView), m_assemblyNote(makeLabel({}, Emphasis::Faint)),
      m_legend(new StallLegend), m_builds(new QPlainTextEdit)
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setAccessibleName(tr("Source file"));
    for (const SourceDocument& one : m_documents)
        m_choice->addItem(one.title);
    for (QPushButton* toggle : {m_showsAllCounts, m_showsAssembly, m_reformats, m_showsBuilds})
        toggle->setCheckable(true);
    m_builds->setReadOnly(true);
    m_builds->setAccessibleName(tr("Build options and log"));
    m_builds->setFrameShape(QFrame::NoFrame);
    m_builds->setFont(m_code->font());
    layOut();
    connectParts();
}

void SourcePanel::connectParts()
{
    connect(m_choice, &QComboBox::activated, this, [this] {
        m_functionNote->hide();
        showDocument();
        if (m_code->hasHotLines())
            m_code->showHotLine(0);
        else if (m_kernel)
            m_code->showLine(definitionLine(m_source.compiledText(), selection().catalogue().tasks[m_kernel].name));
    });
    connect(m_functions, &FunctionList::rowChosen, this, [this](int row) {
        m_code->setFocus();
        m_code->showRow(row);
    });
    connect(m_code, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { m_functions->followRow(m_code->currentRow()); });
    connect(m_reformats, &QPushButton::clicked, this, [this](bool isWanted) {
        const int line = m_code->currentLine();
        if (isWanted)
            m_reformatted.insert(m_shown);
        else
            m_reformatted.erase(m_shown);
        showText();
        showDocument();
        m_code->showLine(line);
    });
    connect(m_showsBuilds, &QPushButton::toggled, m_builds, &QWidget::setVisible);
    connect(m_hotter, &QPushButton::clicked, this, [this] { m_code->showHotLine(-1); });
    connect(m_cooler, &QPushButton::clicked, this, [this] { m_code->showHotLine(1); });
    connect(m_showsAllCounts, &QPushButton::toggled, this, &SourcePanel::showDocument);
    connect(m_showsAssembly, &QPushButton::clicked, this, [this] {
        m_choseAssembly = true;
        showAssembly();
    });
    connect(m_code, &CodeView::rowChosen, this, &SourcePanel::followRow);
    connect(&m_code->links(), &LinkLayer::followed, this, &SourcePanel::goToLine);
    connect(m_assembly, &AssemblyView::sourceLineChosen, m_code, &CodeView::markLine);
    connect(m_browse, &QPushButton::clicked, this, &SourcePanel::browse);
    connect(&m_job, &LatestJob::failed, &selection(), &Selection::failed);
    // The connection is queued, because a job stops running just before it delivers.
    connect(&m_job, &LatestJob::runningChanged, this, &SourcePanel::performWaitingCommands, Qt::QueuedConnection);
    connect(&selection(), &Selection::sourceRequested, this, [this](const Link& link) {
        m_target = link;
        invalidate();
    });
}

void SourcePanel::layOut()
{
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_choice, 3);
    bar->addWidget(m_functions, 2);
    bar->addWidget(makeProgress(m_job, [this](const QString& text) { showIfAny(m_fileNote, text); }));
    for (QPushButton* button : {m_browse, m_hotter, m_cooler, m_showsAllCounts, m_showsAssembly})
        bar->addWidget(button);
    auto* offer = fill<QHBoxLayout>(m_reformatBar);
    offer->addWidget(m_reformatNote, 1);
    offer->addWidget(m_reformats);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(12, 3, 12, 3);
    bottom->addWidget(m_legend, 1);
    bottom->addWidget(m_showsBuilds);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 6, 12, 6);
    top->setSpacing(6);
    top->addLayout(bar);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_header, m_functionNote, m_fileNote, m_assemblyNote, m_reformatBar})
        top->addWidget(widget);
    auto* sideBySide = new QSplitter;
    sideBySide->addWidget(m_code);
    sideBySide->addWidget(m_assembly);
    sideBySide->setSizes({6000, 4000});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_assembly, m_assemblyNote, m_reformatBar, m_builds})
        widget->hide();
    auto* texts = new QWidget;
    auto* textLayout = new QVBoxLayout(texts);
    textLayout->addWidget(sideBySide, 1);
    textLayout->addLayout(bottom);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(texts);
    splitter->addWidget(m_builds);
    splitter->setSizes({7500, 2500});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);
    for (QVBoxLayout* tight : {layout, textLayout}) {
        tight->setContentsMargins({});
        tight->setSpacing(0);
    }
}

void SourcePanel::perform(Command command)
{
    m_waitingCommands.push_back(command);
    performWaitingCommands();
}

void SourcePanel::performWaitingCommands()
{
    if (m_job.isRunning())
        return;
    for (const Command command : std::exchange(m_waitingCommands, {})) {
        if (m_shown >= 0 && isVisible())
            performNow(command);
    }
}

void SourcePanel::performNow(Command command)
{
    switch (command) {
    case Command::NextHotLine: m_cooler->click(); break;
    case Command::PreviousHotLine: m_hotter->click(); break;
    case Command::AllCounts: m_showsAllCounts->click(); break;
    case Command::Assembly: m_showsAssembly->click(); break;
    case Command::Reformat: m_reformats->click(); break;
    case Command::BuildLog: m_showsBuilds->click(); break;
    case Command::GoToLine: m_code->askForLine(); break;
    case Command::GoToFunction:
        if (m_functions->isVisible() && m_functions->isEnabled()) {
            m_functions->setFocus();
            m_functions->showPopup();
        }
        break;
    }
}

TaskId SourcePanel::targetTask() const
{
    const bool isForTask = m_target && !m_target->symbol && m_target->filter.tasks;
    return isForTask ? *m_target->filter.tasks.members->begin() : TaskId();
}

QString SourcePanel::targetFunction() const
{
    if (m_target && m_target->symbol)
        return selection().catalogue().symbols[m_target->symbol].name;
    return targetTask() ? selection().catalogue().tasks[targetTask()].name : QString();
}

SourceDocument SourcePanel::document() const
{
    return m_choice->currentIndex() < 0 ? SourceDocument() : m_documents[m_choice->currentIndex()];
}

TaskId SourcePanel::longestKernelIn(const SourceDocument& place) const
{
    for (const TaskTotals& totals : m_figures.launches) {
        const Task& task = selection().catalogue().tasks[totals.task];
        if (place.holds(task))
            return totals.task;
    }
    return {};
}

void SourcePanel::refresh()
{
    const auto work = [result = selection().result(), filter = selection().filter(), function = targetFunction(),
                       symbol = m_target ? m_target->symbol : SymbolId()](const Job& job) {
        SourceFigures figures = sourceFiguresOf({result, filter, job});
        const LineToOpen hottest = hottestLineOf(
            {.result = result, .filter = filter, .job = job, .function = function, .symbol = symbol}, figures);
        return std::pair(std::move(figures), hottest);
    };
    m_job.start(work, [this](std::pair<SourceFigures, LineToOpen> found) {
        m_figures = std::move(found.first);
        const Catalogue& catalogue = selection().catalogue();
        if (const TaskId kernel = m_target == Link() ? kernelToOpen(catalogue, m_figures) : TaskId()) {
            m_target = {.filter = {.tasks = {std::set{kernel}}}, .program = catalogue.tasks[kernel].program};
            refresh();
        } else if (m_target) {
            goToTarget(found.second);
        } else {
            showDocument();
        }
    });
}

void SourcePanel::goToTarget(const LineToOpen& hottest)
{
    const QString function = targetFunction();
    const TaskId task = targetTask();
    const Link target = *std::exchange(m_target, std::nullopt);
    SourceLine line(target.file, target.line);
    if (!target.file && (!function.isEmpty() || !target.program))
        line = hottest.line;
    const auto found = std::ranges::find_if(m_documents, [&](const SourceDocument& one) {
        return line.first ? one.file == line.first
                          : target == Link() || (target.program && one.program == target.program);
    });
    m_choice->setCurrentIndex(found == m_documents.end() ? -1 : static_cast<int>(found - m_documents.begin()));
    showDocument();
    m_code->showLine(line.first || function.isEmpty() ? line.second
                                                      : definitionLine(m_source.compiledText(), function));
    if (task && selection().catalogue().tasks[task].activity == Activity::Kernel)
        showKernel(task);

    QString note;
    if (m_documents.empty() && function.isEmpty())
        note = tr("The result holds no device program, and no sampled code with line information.");
    else if (!function.isEmpty() && (!line.first || (!hottest.hasFigures && target.filter.tasks)))
        note = whyNoLines(selection().catalogue(), function);
    else if (!function.isEmpty() && hottest.timeWithoutLine)
        note = tr("%1 of the time in %2 has no line.").arg(readable(asDuration(*hottest.timeWithoutLine)), function);
    showIfAny(m_functionNote, note);
}

void SourcePanel::goToLine(const SourceLine& line)
{
    const auto found = std::ranges::find(m_documents, line.first, &SourceDocument::file);
    if (line.first != document().file && found != m_documents.end()) {
        m_choice->setCurrentIndex(static_cast<int>(found - m_documents.begin()));
        showDocument();
    }
    m_code->showLine(line.second);
}

void SourcePanel::loadDocument()
{
    const Catalogue& catalogue = selection().catalogue();
    const SourceDocument shown = document();
    m_shown = m_choice->currentIndex();
    FoundSource source;
    if (shown.program) {
        source.text = sourceTextOf(catalogue, shown.program);
        source.note = source.text->isEmpty() ? whyNoSource(catalogue.programs[shown.program]).translated() : QString();
        m_builds->setPlainText(describeBuilds(catalogue, shown.program));
    } else if (m_browsedPaths.contains(shown.file)) {
        source = searchSource(catalogue, m_browsedPaths[shown.file], {});
    } else if (shown.file) {
        source = sourceOf(catalogue, shown.file, selection().sourceFolders());
    }
    m_source = ShownSource(catalogue, shown.program, shown.file, linesOf(source.text.value_or(QString())).join('\n'));
    m_definitions = kernelDefinitions(catalogue, shown, m_source.compiledText());
    showText();
    showIfAny(m_fileNote, source.note);
    m_browse->setVisible(shown.file && !source.note.isEmpty());
    const bool hasFailed = std::ranges::any_of(
        catalogue.builds, [&](const Build& build) { return build.program == shown.program && !build.succeeded; });
    m_showsBuilds->setVisible(bool(shown.program));
    m_showsBuilds->setEnabled(bool(shown.program));
    m_showsBuilds->setChecked(shown.program && (hasFailed || m_showsBuilds->isChecked()));
    m_kernel = longestKernelIn(shown);
}

void SourcePanel::showText()
{
    const bool isReformatted = m_reformatted.contains(m_shown);
    const ShownSource::Rows rows = m_source.rows(isReformatted);
    m_functions->setFunctions(rows.functions);
    m_code->showText(rows.text, m_source.isPython() ? CodeView::Syntax::Python : CodeView::Syntax::C, rows.map,
                     rows.leftOut);
    m_reformats->setEnabled(!m_source.isPython());
    m_reformats->setChecked(isReformatted);
    m_reformatNote->setText(isReformatted
                                ? tr("Reformatted. The numbers are those of the original lines.")
                                : tr("This text looks generated. It can be laid out for reading, with its figures."));
    m_reformatBar->setVisible(isReformatted || m_source.looksGenerated());
}

void SourcePanel::showDocument()
{
    if (m_shown != m_choice->currentIndex() || m_shown < 0)
        loadDocument();
    const Catalogue& catalogue = selection().catalogue();
    const LineFigures figures = m_figures.ofFile(catalogue, document().file, m_code->map());
    m_code->setFigures(figures,
                       {.showsAllCounts = m_showsAllCounts->isChecked(), .showsTotals = catalogue.hasStacks()});
    m_functions->showShares(figures, m_code->map());
    m_functions->followRow(m_code->currentRow());
    m_code->links().setLinks(
        delayLinks(catalogue, m_figures.delays, document().file, m_code->map(), figures.deviceTotal));
    m_legend->explain(figures.device);
    m_showsAllCounts->setVisible(!figures.counts.empty());
    m_hotter->setEnabled(m_code->hasHotLines());
    m_cooler->setEnabled(m_code->hasHotLines());
    showKernel(m_kernel);
}

void SourcePanel::followRow(int row)
{
    const Catalogue& catalogue = selection().catalogue();
    const LineRange lines = m_code->map().linesOn(row);
    const auto main = m_figures.mainKernels.lower_bound({document().file, lines.first});
    TaskId task = m_kernel;
    if (main != m_figures.mainKernels.end() && main->first <= SourceLine(document().file, lines.last))
        task = catalogue.analysedKernels[main->second].task;
    else if (const auto next = m_definitions.upper_bound(lines.last); next != m_definitions.begin())
        task = std::prev(next)->second;
    if (task != m_kernel && (!m_kernel || catalogue.tasks[task].name != catalogue.tasks[m_kernel].name))
        showKernel(task);
    else
        m_assembly->markSourceLines(lines);
}

void SourcePanel::showKernel(TaskId task)
{
    m_kernel = task;
    const auto totals = std::ranges::find(m_figures.launches, task, &TaskTotals::task);
    m_header->showKernel(
        task, totals == m_figures.launches.end() ? DeviceId() : selection().catalogue().queues[totals->queue].device);
    showAssembly();
}

void SourcePanel::showAssembly()
{
    const Catalogue& catalogue = selection().catalogue();
    const SourceFileId file = document().file;
    const AnalysedKernel* kernel = analysisOfTask(catalogue, m_kernel);
    const Id<AnalysedKernel> id = kernel ? catalogue.analysedKernels.idOf(*kernel) : Id<AnalysedKernel>();
    const bool hasDeviceCode =
        std::ranges::any_of(catalogue.deviceInstructions, [&](const auto& one) { return one.kernel == id; });
    const bool hasCpuCode =
        file && std::ranges::any_of(catalogue.instructions, [&](const Instruction& one) { return one.file == file; });
    m_showsAssembly->setEnabled(hasCpuCode || m_kernel);
    constexpr int charactersForBoth = 190;
    if (!m_choseAssembly)
        m_showsAssembly->setChecked(hasDeviceCode &&
                                    width() >= charactersForBoth * m_code->fontMetrics().horizontalAdvance('0'));
    const bool isWanted = m_showsAssembly->isChecked() && m_showsAssembly->isEnabled();
    if (isWanted && hasDeviceCode)
        m_assembly->showKernel(catalogue, id, file, m_figures.deviceOfInstructions,
                               m_figures.ofFile(catalogue, file, {}).deviceTotal);
    else if (isWanted && hasCpuCode)
        m_assembly->showFile(catalogue, file, m_figures.cpuOfInstructions);
    m_assembly->setVisible(isWanted && (hasDeviceCode || hasCpuCode));
    showIfAny(m_assemblyNote, isWanted && m_assembly->isHidden() ? whyNoAssembly(kernel) : QString());
    m_assembly->markSourceLines(m_code->map().linesOn(m_code->currentRow()));
}

void SourcePanel::browse()
{
    const SourceFileId file = document().file;
    auto* dialog = new QFileDialog(this, tr("Find %1").arg(selection().catalogue().sourceFiles[file].path));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, file](const QString& path) {
        m_browsedPaths[file] = path;
        selection().addSourceFolder(QFileInfo(path).path());
        m_shown = -1;
        showDocument();
        m_code->showHotLine(0);
    });
    dialog->open();
}

} // namespace queuescope
