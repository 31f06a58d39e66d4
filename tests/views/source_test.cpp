// The Source view of a kernel analysis, whose samples are made up.
#include "collector/format/kernel_analysis.h"
#include "tests/support/checks.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/window_helpers.h"
#include "tests/support/workspace.h"
#include "views/source/assembly_view.h"
#include "views/source/function_list.h"
#include "views/source/kernel_header.h"
#include "views/source/link_layer.h"
#include "views/source/source_panel.h"
#include "views/source/stall_legend.h"

#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextBlock>

using namespace queuescope;
using namespace queuescope::test;
using enum wire::StallReason;

namespace {

constexpr Nanoseconds ms = 1'000'000;
constexpr const char* source =
    "__kernel void blur(__global float* v) {\nfloat x = v[0];\nfloat y = 2;\nv[1] = x * y; }\n"
    "__kernel void sum(void) {\n}\n";

/// Line 4 has 80 of the 100 ms, of which it waits 60 for the load on line 2.
wire::KernelAnalysis blurAnalysis()
{
    return {.wanted = {"blur", 2, 3, 50 * ms},
            .launch = {.source = source},
            .output = wire::ReplayOutput::Same,
            .replayNs = 50 * ms,
            .resources = {40, 96},
            .method = wire::LineMethod::PcSampling,
            .samples = {{{"", 2}, Issuing, 5, 1},
                        {{"", 3}, Arithmetic, 15, 2},
                        {{"", 4}, GlobalMemory, 60, 3, {"", 2}},
                        {{"", 4}, GlobalMemory, 10, 4, {"", 4}},
                        {{"", 4}, Issuing, 10, 4}},
            .instructions = {{0, "LDG", {"", 2}}, {16, "MOV", {"", 3}}, {32, "FMUL", {"", 4}}, {48, "STG", {"", 4}}}};
}

wire::KernelAnalysis withoutInstructions(wire::KernelAnalysis analysis)
{
    analysis.instructions.clear();
    for (wire::StallSamples& samples : analysis.samples)
        samples.instruction = 0;
    return analysis;
}

/// Returns the same analysis of another text.
wire::KernelAnalysis analysisOf(const std::string& text, const std::vector<wire::StallSamples>& samples)
{
    wire::KernelAnalysis analysis = blurAnalysis();
    analysis.launch.source = text;
    analysis.samples = samples;
    return withoutInstructions(analysis);
}

ResultPointer resultWith(const Workspace& work, const wire::KernelAnalysis& analysis, bool isAttached)
{
    SyntheticRun run;
    run.setSource(QByteArray::fromStdString(analysis.launch.source));
    run.enqueue({.kernel = "blur", .run = {ms, 101 * ms}});
    run.enqueue({.kernel = "sum", .run = {101 * ms, 102 * ms}});
    run.finish(1, {2 * ms, 102 * ms + 1});
    run.addFact(Fact::KernelAnalysis, QByteArray::fromStdString(packed(analysis)).toHex().toStdString());
    if (isAttached)
        run.addFact(Fact::AttachedPid, "7");
    return run.finalize(work.path("r"), 103 * ms);
}

/// Holds a Source view of the size that it has in a window of 1280 x 720.
struct OpenView {
    explicit OpenView(const wire::KernelAnalysis& analysis, bool isAttached = false)
        : selection(resultWith(work, analysis, isAttached))
    {
        panel.resize(1120, 600);
        panel.show();
        settle();
    }

    [[nodiscard]] CodeView& code() const
    {
        return *visibleChild<CodeView>(panel,
                                       [](const CodeView& view) { return !view.inherits("queuescope::AssemblyView"); });
    }
    [[nodiscard]] int line() const { return code().textCursor().blockNumber() + 1; }

    Workspace work;
    Selection selection;
    SourcePanel panel{selection};
};

QString cellsOf(const CodeView& view, int line)
{
    QStringList cells;
    for (const GutterColumn& column : view.columns())
        cells << column.title + '=' + (column.cells.contains(line) ? column.cells.at(line).text : QString());
    return cells.join('|');
}

int pixelsOf(QWidget& widget, wire::StallReason reason, int y)
{
    const QImage picture = widget.grab().toImage();
    int count = 0;
    for (int x = 0; x < picture.width(); ++x)
        count += picture.pixel(x, y) == colourOfStall(reason).rgb() ? 1 : 0;
    return count;
}

} // namespace

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void opensAtTheHottestLineWithItsStalls()
    {
        const OpenView view(blurAnalysis());
        QCOMPARE(view.line(), 4);
        QCOMPARE(cellsOf(view.code(), 4), "Device Time=80.0 ms|Share=80.0%|Stalls=|Waits Most For=global memory");
        const int y = view.code().viewport()->y() + view.code().cursorRect().center().y();
        const int issuing = pixelsOf(view.code(), Issuing, y);
        QVERIFY(issuing > 0 && std::abs(pixelsOf(view.code(), GlobalMemory, y) - 7 * issuing) <= 4);
        for (const char* text : {"By PC sampling", "global memory 70.0%", "40 registers", "96 B spilled",
                                 "Replayed launch 2 of 3: the same output"})
            VERIFY_CONTAINS(visibleText(view.panel), text);
        QVERIFY(view.code().viewport()->width() > view.panel.width() * 6 / 10);
    }

    void opensInTheLongestKernel()
    {
        const Workspace work;
        SyntheticRun run;
        run.setSource(source);
        run.enqueue({.kernel = "blur", .run = {ms, 51 * ms}});
        run.enqueue({.kernel = "blur", .run = {51 * ms, 101 * ms}, .rows = 16});
        run.enqueue({.kernel = "sum", .run = {101 * ms, 191 * ms}});
        run.finish(1, {2 * ms, 191 * ms + 1});
        // The one line of sum has 90 ms, and so more than any of blur's.
        wire::KernelAnalysis sum = analysisOf(source, {{{"", 6}, Issuing, 1}});
        sum.wanted = {"sum", 1, 1, 90 * ms};
        for (const wire::KernelAnalysis& analysis : {sum, blurAnalysis()})
            run.addFact(Fact::KernelAnalysis, QByteArray::fromStdString(packed(analysis)).toHex().toStdString());
        Selection selection(run.finalize(work.path("r"), 192 * ms));
        SourcePanel panel(selection);
        panel.resize(1120, 600);
        panel.show();
        settle();
        QCOMPARE(shownCodeIn(panel)->currentLine(), 4);
        clickButton(panel, "Previous Hot Line");
        QCOMPARE(shownCodeIn(panel)->currentLine(), 6);
    }

    void namesOnlyTheResourcesThatAreKnown()
    {
        Catalogue catalogue;
        const DeviceId device = catalogue.devices.add({.kind = wire::DeviceKind::Gpu});
        catalogue.deviceFacts.add({device, "Max Compute Units", "10"});
        catalogue.deviceFacts.add({device, "Compute Capability", "9.0"});
        Task task{.localSize = "64", .simdWidth = 32, .localBytes = 0};
        QCOMPARE(describeResources(catalogue, task, device), "");
        task.registers = 64;
        task.spillBytes = 0;
        QCOMPARE(describeResources(catalogue, task, device).simplified(),
                 "64 registers · no spills · theoretical occupancy 50.0% (limit: Registers)");
    }

    void aLoadAndItsUseLeadToEachOther()
    {
        const OpenView view(blurAnalysis());
        const std::vector<LinkLayer::PlacedLink> links = view.code().links().visibleLinks();
        QCOMPARE(links.size(), 2U);
        QCOMPARE(links[0].link.text, "delays line 4 by 60.0 ms");
        QCOMPARE(links[1].link.text, "waits for line 2");
        QTest::mouseClick(view.code().viewport(), Qt::LeftButton, {}, links[1].place.center());
        QCOMPARE(view.line(), 2);
        QTest::keyClick(&view.code(), Qt::Key_Return);
        QCOMPARE(view.line(), 4);

        const Catalogue& catalogue = view.selection.catalogue();
        const LoadDelays delays = loadDelaysOf({view.selection.result()});
        QCOMPARE(readable(awaitedLineOf(catalogue, delays, links[0].link.target)), "line 2");
        QVERIFY(std::holds_alternative<Blank>(awaitedLineOf(catalogue, delays, links[1].link.target)));
    }

    void aLinkLeadsIntoAnotherFile()
    {
        const Workspace headers;
        writeFile(headers.path("table.h"), "// A header\nfloat x = table[0];\n");
        wire::KernelAnalysis analysis = blurAnalysis();
        analysis.samples[2].load = {headers.path("table.h").toStdString(), 2};
        const OpenView view(analysis);
        QCOMPARE(view.code().links().visibleLinks().at(0).link.text, "waits for table.h:2");
        QTest::keyClick(&view.code(), Qt::Key_Return);
        QCOMPARE(view.code().textCursor().block().text(), "float x = table[0];");
        QTest::keyClick(&view.code(), Qt::Key_Return);
        QCOMPARE(view.code().textCursor().block().text(), "v[1] = x * y; }");
    }

    void linesAndInstructionsMarkEachOther()
    {
        OpenView view(blurAnalysis());
        view.panel.resize(2400, 600);
        clickButton(view.panel, "Assembly");
        auto* assembly = visibleChild<AssemblyView>(view.panel);
        QCOMPARE(assembly->textCursor().block().text().simplified(), "20 FMUL");
        QCOMPARE(assembly->extraSelections().size(), 2);
        QCOMPARE(cellsOf(*assembly, 3), "Device Time=60.0 ms|Share=60.0%|Stalls=|Waits Most For=global memory");
        view.panel.resize(1120, 600);
        QVERIFY(QTest::qWaitForWindowActive(&view.panel));
        for (const CodeView* text : {&view.code(), static_cast<CodeView*>(assembly)})
            QVERIFY(text->viewport()->width() > text->width() / 2);
        assembly->setFocus();
        QTest::keyClick(assembly, Qt::Key_Up);
        QCOMPARE(view.line(), 3);
    }

    void reformattingKeepsTheFiguresAndTheLinks()
    {
        std::string text = "__kernel\nvoid\nblur(__global\nfloat*\nv)\n{\nfloat\nx\n=\nv[0];\nv[1]\n=\nx\n*\n2;\n";
        for (int count = 0; count < 20; ++count)
            text += "x\n++;\n";
        wire::KernelAnalysis analysis =
            analysisOf(text + "}\n",
                       {{{"", 10}, Issuing, 20}, {{"", 11}, Issuing, 30}, {{"", 13}, GlobalMemory, 50, 0, {"", 10}}});
        analysis.instructions = {{0, "LDG", {"", 10}}, {16, "FMUL", {"", 13}}, {32, "STG", {"", 11}}};
        const OpenView view(analysis);
        VERIFY_CONTAINS(visibleText(view.panel), "This text looks generated.");
        clickButton(view.panel, "Reformat");
        QCOMPARE(view.code().textCursor().block().text(), "  v[1] = x * 2;");
        QCOMPARE(view.code().currentLine(), 11);
        VERIFY_CONTAINS(cellsOf(view.code(), 3), "Device Time=80.0 ms|Share=80.0%");
        QCOMPARE(view.code().links().visibleLinks().at(1).link.text, "waits for line 7");
        clickButton(view.panel, "Assembly");
        QCOMPARE(visibleChild<AssemblyView>(view.panel)->extraSelections().size(), 2);
        clickButton(view.panel, "Next Hot Line");
        QCOMPARE(view.code().textCursor().block().text(), "  float x = v[0];");
        QTest::keyClick(&view.code(), Qt::Key_Return);
        QCOMPARE(view.line(), 3);
        clickButton(view.panel, "Reformat");
        QCOMPARE(view.line(), 11);
        VERIFY_CONTAINS(cellsOf(view.code(), 11), "Share=30.0%");
    }

    void theCostOfOneLineIsNotDivided()
    {
        std::string text = "float twice(float x){return 2*x;}__kernel void blur(__global float*v){";
        for (int count = 0; count < 20; ++count)
            text += "v[0]=twice(v[1]);";
        const OpenView view(analysisOf(text + "}\n", {{{"", 1}, Issuing, 1}}));
        clickButton(view.panel, "Reformat");
        const std::vector<GutterRow> rows = view.code().visibleRows();
        QCOMPARE(rows.at(1).note, "figures are for all of line 1");
        QVERIFY(std::ranges::all_of(rows, &GutterRow::isPartOfLine));
        const auto* functions = visibleChild<FunctionList>(view.panel);
        QCOMPARE(functions->count(), 2);
        for (const int item : {0, 1})
            QCOMPARE(functions->itemData(item, FunctionList::shareTextRole), "?");
    }

    void functionsHaveSharesAndFollowTheCursor()
    {
        const OpenView view(analysisOf("#if 0\nvoid unused() {}\n#endif\n"
                                       "__kernel void blur() {\nhelp();\n}\nvoid help() {\nwork();\n}\n",
                                       {{{"", 5}, Issuing, 1}, {{"", 8}, Issuing, 3}}));
        QCOMPARE(view.code().dimmingOf(2), CodeView::Dimming::LeftOut);
        QCOMPARE(view.code().dimmingOf(4), CodeView::Dimming::None);
        QVERIFY(!visibleText(view.panel).contains("generated"));
        auto* functions = visibleChild<FunctionList>(view.panel);
        QCOMPARE(functions->count(), 2);
        QCOMPARE(functions->currentText(), "help");
        QCOMPARE(functions->currentData(FunctionList::shareTextRole), "75.0%");
        QTest::keyClick(functions, Qt::Key_Down);
        QCOMPARE(view.line(), 4);
        QCOMPARE(functions->currentData(FunctionList::shareTextRole), "25.0%");
        view.code().showLine(1);
        QCOMPARE(functions->currentIndex(), -1);
    }

    void allCountsScrollBesideTheCode()
    {
        LineFigures figures;
        for (std::size_t kind = 0; kind < wire::countKindCount; ++kind)
            figures.counts[1][static_cast<wire::CountKind>(kind)] = 123'456;
        CodeView code;
        code.resize(1120, 600);
        code.showText("x;", CodeView::Syntax::C);
        code.setFigures(figures, {.showsAllCounts = true});
        code.show();
        QVERIFY(code.viewport()->width() > code.width() / 2);
        const auto* gutter = visibleChild<Gutter>(code);
        auto* bar = visibleChild<QScrollBar>(*gutter);
        std::set<QString> seen;
        for (int step = 0; step <= bar->maximum(); ++step) {
            bar->setValue(step);
            for (const Gutter::PlacedColumn& placed : gutter->placedColumns())
                seen.insert(placed.column->title);
        }
        QCOMPARE(seen.size(), operationColumns().size() + 2);
    }

    void aScriptIsRankedByItsCalls()
    {
        const LineFigures figures{.cpu = {{2, {.self = 0, .total = 5 * ms}}, {3, {.self = 0, .total = 9 * ms}}}};
        CodeView code;
        code.showText("def main():\n  load()\n  run()", CodeView::Syntax::Python);
        code.setFigures(figures, {.showsTotals = true});
        code.showHotLine(0);
        QCOMPARE(code.currentLine(), 3);
        QCOMPARE(cellsOf(code, 3), "Total=9.00 ms");
        FunctionList functions;
        functions.setFunctions(pythonFunctionsIn(code.toPlainText()));
        functions.showShares(figures, {});
        QCOMPARE(functions.itemData(0, FunctionList::shareTextRole), "14.0 ms");
    }

    void theBuildLogWaitsToBeAskedFor()
    {
        const OpenView view(blurAnalysis());
        const auto isLog = [](const QPlainTextEdit& text) { return text.accessibleName().contains("log"); };
        QVERIFY_THROWS_EXCEPTION(Error, visibleChild<QPlainTextEdit>(view.panel, isLog));
        clickButton(view.panel, "Build Log");
        VERIFY_CONTAINS(visibleChild<QPlainTextEdit>(view.panel, isLog)->toPlainText(), "uilt");
    }

    void saysWhyThereIsNoAssembly()
    {
        wire::KernelAnalysis analysis = withoutInstructions(blurAnalysis());
        analysis.whyNoInstructions = "nvdisasm was not found";
        const OpenView view(analysis);
        clickButton(view.panel, "Assembly");
        VERIFY_CONTAINS(visibleText(view.panel), "There is no assembly: nvdisasm was not found.");
    }

    void clocksGetNoBar()
    {
        wire::KernelAnalysis analysis = withoutInstructions(blurAnalysis());
        analysis.method = wire::LineMethod::Clocks;
        analysis.samples = {{{"", 3}, Other, 1}, {{"", 4}, Other, 3}};
        const OpenView view(analysis);
        QCOMPARE(cellsOf(view.code(), 4), "Device Time=75.0 ms|Share=75.0%");
        VERIFY_CONTAINS(visibleText(view.panel), "Times by clocks in the kernel have no stall reasons.");
    }

    void withoutLinesItOpensAtTheLongestKernelAndSaysWhy()
    {
        wire::KernelAnalysis analysis = withoutInstructions(blurAnalysis());
        analysis.method = wire::LineMethod::None;
        analysis.samples.clear();
        analysis.problem = "CUPTI was not found";
        const OpenView view(analysis);
        for (const char* text : {"40 registers", "The lines of blur have no device time: CUPTI was not found."})
            VERIFY_CONTAINS(visibleText(view.panel), text);
    }

    void aKernelThatWasTimedWithoutLinesAsksForThem()
    {
        wire::KernelAnalysis analysis = analysisOf(source, {{{"", 0}, Other, 1}});
        analysis.method = wire::LineMethod::Clocks;
        analysis.problem = "its device cannot sample kernels";
        const OpenView view(analysis);
        VERIFY_CONTAINS(visibleText(view.panel), "blur has no lines.");
    }

    void onlyAKernelWithoutTimesOffersItsAnalysis()
    {
        OpenView view(blurAnalysis());
        QVERIFY_THROWS_EXCEPTION(Error, clickButton(view.panel, "Analyse This Kernel"));
        const QSignalSpy requests(&view.selection, &Selection::analysisRequested);
        view.code().showLine(6);
        clickButton(view.panel, "Analyse This Kernel");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(view.selection.catalogue().tasks[requests[0][0].value<TaskId>()].name, "sum");
    }

    void anAttachedProgramCannotBeAnalysed()
    {
        OpenView view(blurAnalysis(), true);
        const QSignalSpy requests(&view.selection, &Selection::analysisRequested);
        view.code().showLine(6);
        clickButton(view.panel, "Analyse This Kernel");
        QVERIFY(requests.isEmpty());
        VERIFY_CONTAINS(visibleText(view.panel), "It cannot be analysed, as the program was attached to.");
    }
};

QTEST_MAIN(SourceTest)
#include "source_test.moc"
