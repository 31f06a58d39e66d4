// What is read from source text: the code that was left out, the functions, and a layout for generated code.
#include "model/source/left_out_lines.h"
#include "model/source/reformatting.h"
#include "model/source/source_functions.h"

#include <QTest>

using namespace queuescope;

namespace {

/// Returns the lines that were left out, without the directives among them.
QString leftOutOf(const QString& text, const Macros& macros, const MeasuredLines& measured = {})
{
    const QStringList lines = text.split('\n');
    QStringList leftOut;
    for (const int line : leftOutLines(text, macros, measured)) {
        if (!lines[line - 1].startsWith('#'))
            leftOut << lines[line - 1];
    }
    return leftOut.join(' ');
}

QString describe(const std::vector<SourceFunction>& functions)
{
    QStringList parts;
    for (const SourceFunction& function : functions)
        parts << QString("%1 %2-%3").arg(function.name).arg(function.lines.first).arg(function.lines.last);
    return parts.join(", ");
}

} // namespace

class SourceTextTest : public QObject {
    Q_OBJECT

private slots:
    void conditions_data()
    {
        QTest::addColumn<QString>("leftOut");
        for (const char* holds :
             {"ONE", "N == 4 && defined N && !defined(GONE)", "1 + 2 * 3 == 7", "-1 < 0", "-1 > 0u", "7 / -2 == -3",
              "(1 << 4 | 0x3) == 023", "~0 == -1", "N > 3 ? 1 : 0", "TWICE(TWICE(N)) == 16", "JOIN(O, NE)", "'a' == 97",
              "__VENDOR__ || N", "1 || 1 / 0", "SELF == 0", "N /* four */ == \\\n 4 // yes", "10 - 3 - 2 == 5",
              "defined(__OPENCL_VERSION__)", "(-9223372036854775807 - 1) / -1"})
            QTest::newRow(holds) << "no";
        for (const char* fails : {"0", "MISSING", "GONE", "N % 2", "__VENDOR__ && 0", "defined(__NVCC__)"})
            QTest::newRow(fails) << "yes";
        for (const char* unknown : {"__VENDOR__", "defined(cl_khr_fp64)", "__OPENCL_VERSION__ >= 200", "FP_FAST_FMAF",
                                    "defined(M_PI)", "__has_include(<a.h>)", "1 / 0", "1 +", "(1", "", "1.5"})
            QTest::newRow(unknown) << "";
    }

    void conditions()
    {
        QFETCH(QString, leftOut);
        const QString text = QString("#define TWICE(x) (2 * (x))\n#define JOIN(a, b) a##b\n#define SELF SELF\n#if ") +
                             QTest::currentDataTag() + "\nyes\n#else\nno\n#endif";
        QCOMPARE(leftOutOf(text, Macros::ofOpenClBuild("-DONE -D N=4 -DGONE -UGONE -w")), leftOut);
    }

    void directivesChangeWhatIsKnown()
    {
        const Macros build = Macros::ofOpenClBuild("-DA=2");
        QCOMPARE(leftOutOf("#if A == 1\na\n#elif A == 2\nb\n#elif 1\nc\n#else\nd\n#endif", build), "a c d");
        QCOMPARE(
            leftOutOf("#if 0\n#define B\n#if 1\na\n#endif\n#endif\n#undef A\n#if A || defined B\nb\n#endif", build),
            "a b");
        QCOMPARE(leftOutOf("#ifdef __X__\n#define B\n#endif\n#ifdef B\na\n#else\nb\n#endif", build), "");
        QCOMPARE(leftOutOf("#include \"a.h\"\n#ifdef B\na\n#endif\n#if A == 1\nb\n#endif", build), "b");
        QCOMPARE(leftOutOf("/*\n#if 0\n*/ R\"(\n#if 0\n)\"\na\n#endif\n#else\n#if 0\nopen", build), "");
        QCOMPARE(leftOutOf("#ifdef NDEBUG\na\n#else\nb\n#endif\n#if 0\nc\n#endif", Macros()), "c");
        QCOMPARE(leftOutOf("#ifdef B\na\n#endif", Macros::ofOpenClBuild("-DA='open")), "");
    }

    void anEndlessExpansionIsUnknown()
    {
        QString text = "#define A0 0\n";
        for (int level = 1; level <= 60; ++level)
            text += QString("#define A%1 (A%2 + A%2)\n").arg(level).arg(level - 1);
        QCOMPARE(leftOutOf(text + "#if A3\na\n#endif\n#if A60\nb\n#endif", Macros()), "a");
    }

    void theWorkOnOneTextIsBounded()
    {
        QString macros = "#define A0 1\n";
        for (int level = 1; level <= 13; ++level)
            macros += QString("#define A%1 (A%2 + A%2)\n").arg(level).arg(level - 1);
        const QString costly = "#if A13\n#endif\n";
        const QString first = "#if 0\nfirst\n#endif\n";
        const QString last = "#if 0\nlast\n#endif\n";
        QCOMPARE(leftOutOf(macros + first + costly.repeated(200) + last, Macros()), "first");

        // Trials of unknown macros do not use up the steps for the answer.
        for (int extension = 0; extension < 32; ++extension)
            macros += QString("#ifdef cl_ext%1\n#endif\n").arg(extension);
        QCOMPARE(leftOutOf(macros + first + costly.repeated(20) + last, Macros()), "first last");
    }

    void pastingCountsAsWork()
    {
        const auto leftOutAfter = [](qsizetype pastes) {
            return leftOutOf("#define P(x) x" + QString("##x").repeated(pastes) + "\n#if 0 && P(" + QString(1000, 'a') +
                                 ")\na\n#endif",
                             Macros());
        };
        QCOMPARE(leftOutAfter(10), "a");
        QCOMPARE(leftOutAfter(400), "");
    }

    void aLongChainIsSettledByItsMeasuredBranch()
    {
        constexpr int branches = 20'000;
        const QString text = "#if cl_a\na\n" + QString("#elif cl_b\n").repeated(branches) + "b\n#else\nc\n#endif";
        QCOMPARE(leftOutOf(text, Macros(), {{branches + 3}}), "a c");
    }

    void measurementsSettleConditions()
    {
        const Macros build = Macros::ofOpenClBuild({});
        const QString text = "#ifdef __X__\na\n#else\nb\n#endif\n#ifndef __X__\nc\n#else\nd\n#endif";
        QCOMPARE(leftOutOf(text, build), "");
        QCOMPARE(leftOutOf(text, build, {{4}}), "a d");
        QCOMPARE(leftOutOf(text, build, {{2}}), "b c");
        QCOMPARE(leftOutOf(text, build, {.lines = {4}, .areOfOneBuild = false}), "");
        QCOMPARE(leftOutOf("#if 0\na\n#else\nb\n#endif", build, {{2}}), "");
    }

    void onlyWhatEveryBuildLeftOutCounts()
    {
        Catalogue catalogue;
        const ProgramId program = catalogue.programs.add({});
        catalogue.builds.add({.program = program, .options = "-DN=1"});
        catalogue.builds.add({.program = program, .options = "-DN=2"});
        const QString text = "#if N == 1\na\n#elif N == 2\nb\n#else\nc\n#endif";
        QCOMPARE(leftOutLines(text, catalogue, program, {}), std::set{6});
        catalogue.programs[program].origin = wire::ProgramOrigin::Binary;
        QVERIFY(leftOutLines(text, catalogue, program, {}).empty());
    }

    void findsFunctionsOfC()
    {
        QCOMPARE(describe(cFunctionsIn("int table[] = {1, f(2)}; void declared(int);\n"
                                       "__kernel __attribute__((reqd_work_group_size(8, 1, 1)))\n"
                                       "void blur(int a) { /* } */\n"
                                       "#ifdef A\n if (a) {\n#else\n if (!a) {\n#endif\n} }\n"
                                       "namespace n { struct S : Base {\n"
                                       "S() : a(1), b{2} {}\n"
                                       "bool operator==(const S&) const noexcept(true) { return [] { return 1; }(); }\n"
                                       "};\n"
                                       "template <typename T = int> T S::get() {}\n"
                                       "S::~S() {} }")),
                 "blur 3-9, S 11-11, operator== 12-12, S::get 14-14, S::~S 15-15");
        const QString text = "int a; void f(int b) { } void g() {}";
        const SourceFunction first = cFunctionsIn(text).at(0);
        QCOMPARE(text.sliced(first.start, first.end - first.start), "f(int b) { }");
    }

    void findsFunctionsOfPython()
    {
        QCOMPARE(describe(pythonFunctionsIn("class A:\n"
                                            "    async def run(self,\n"
                                            "x):\n"
                                            "        def inner(): pass\n"
                                            "# (\n"
                                            "        return '''\n"
                                            "def quoted():\n"
                                            "'''\n"
                                            "\n"
                                            "def main(): pass\n"
                                            "main()")),
                 "A.run 2-8, A.run.inner 4-4, main 10-10");
    }

    void reformatsAndMapsTheLines()
    {
        const auto [text, map] =
            reformatted("void\nf(int\na)\n{\n\nint t[]={1,2};for(;;){if(a){a--;}else{break;}} // end\n"
                        "#if A\na\n=\n\"; {\";\n#endif\n}");
        QCOMPARE(text, "void f(int a) {\n  int t[]= {1, 2};\n  for(;;) {\n    if(a) {\n      a--;\n    } else {\n"
                       "      break;\n    }\n  }\n  // end\n#if A\n  a = \"; {\";\n#endif\n}");
        QCOMPARE(map.linesOn(1), (LineRange{1, 5}));
        QCOMPARE(map.rowsOf(6), (LineRange{2, 10}));
        QCOMPARE(map.rowsOf(9), (LineRange{12, 12}));
        QCOMPARE(map.numberOf(12), 8);
        QCOMPARE(map.numberOf(3), 0);
    }

    void tellsGeneratedText()
    {
        QVERIFY(looksGenerated("void f() {\n" + QString("x\n++;\n").repeated(30) + '}'));
        QVERIFY(looksGenerated("void f() {" + QString("x = x + 1;").repeated(40) + '}'));
        QVERIFY(!looksGenerated("void f() {\n" + QString("    x = x + 1;\n").repeated(60) + '}'));
        QVERIFY(!looksGenerated({}));
    }
};

QTEST_APPLESS_MAIN(SourceTextTest)
#include "source_text_test.moc"
