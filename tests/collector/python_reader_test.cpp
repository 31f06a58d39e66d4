// The reader of Python's frames, against each version's headers and its own account of its frames.
#include "collector/python/builds.h"
#include "model/import/replay/stack_resolver.h"
#include "tests/support/checks.h"
#include "tests/support/pythons.h"
#include "tests/support/workspace.h"

#include <bit>

using namespace queuescope;
using namespace queuescope::test;

class PythonReaderTest : public QObject {
    Q_OBJECT

private slots:
    void layoutsAreThoseOfTheHeaders_data() { addPythonRows(); }

    void layoutsAreThoseOfTheHeaders()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        const Workspace work;
        const QString headers =
            work.run({python, "-c", "import sysconfig; print(sysconfig.get_path('include'))"}).out.trimmed();
        const QString source = SCRIPTS "print_layout.c";
        const Run build = work.run({COMPILER, "-x", "c", "-I", headers, source, "-o", "print"});
        QVERIFY2(build.status == 0, qPrintable(build.err));
        QStringList known;
        for (const python::Layout& layout : python::layouts) {
            known << QString();
            for (const int number : std::bit_cast<std::array<int, sizeof layout / sizeof(int)>>(layout))
                known.last() += QString::number(number) + ' ';
        }
        const QString printed = work.run({work.path("print")}).out;
        QVERIFY2(known.contains(printed), qPrintable(printed));
    }

    void readsWhatPythonSaysOfItself_data() { addPythonRows(); }

    void readsWhatPythonSaysOfItself()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        const Run run = Workspace().run({python, SCRIPTS "check_reader.py", target("libframe_probe.so")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "Ran 10 tests");
    }

    void refusesAFreeThreadedBuild()
    {
        NEED_PYTHON(freeThreadedVariable);
        const QString script = "import ctypes, sys; print(ctypes.CFUNCTYPE(ctypes.c_char_p)"
                               "(('probeBuild', ctypes.CDLL(sys.argv[1])))().decode())";
        QCOMPARE(Workspace().run({python, "-c", script, target("libframe_probe.so")}).out,
                 "Python 3.14 (free-threaded): unreadable\n");
    }

    void refusesBuildsThatItDoesNotKnow()
    {
        const auto nameIfRefused = [](std::uint64_t version, std::uint64_t codeBytes) {
            const std::array<std::uint64_t, 3> runtime{};
            const std::array<std::uint64_t, 5> codeType{0, 0, 0, 0, codeBytes};
            const auto addressOf = [](const void* object) { return reinterpret_cast<python::Address>(object); };
            python::TrustedMemory memory;
            const python::Build build = python::identify(
                memory, {version == 0 ? 0 : addressOf(&version), addressOf(&runtime), addressOf(&codeType)});
            return build.layout ? QString() : QString::fromStdString(build.name);
        };
        QCOMPARE(nameIfRefused(0x030C01F0, 192), "");
        QCOMPARE(nameIfRefused(0x030C01F0, 208), "Python 3.12 (with a changed object layout)");
        QCOMPARE(nameIfRefused(0x030C00B1, 192), "Python 3.12 (alpha or beta)");
        QCOMPARE(nameIfRefused(0x036300F0, 208), "Python 3.99");
        QCOMPARE(nameIfRefused(0, 0), "Python 3.10 or older");
    }

    void givesFramesTheirFunctionsFilesAndLines()
    {
        const Workspace work;
        writeFile(work.path("a.py"), "one\ntwo\n");
        Catalogue catalogue;
        StackResolver stacks(catalogue, {});
        const auto line = [&](const QString& function, const QString& file, int number) {
            return stacks.addPythonLine(QStringList{function, file, QString::number(number)}.join(QChar()).toUtf8());
        };
        const Location interpreter{stacks.addModule("/nowhere/python3.11"), 16};
        const Location library{stacks.addModule("/nowhere/numpy.so"), 16};
        const std::vector frames{library,
                                 interpreter,
                                 line("run", "/nowhere/b.py", 7),
                                 line("run", work.path("a.py"), 2),
                                 line("<module>", work.path("a.py"), 1),
                                 interpreter};
        QStringList found;
        std::set<SymbolId> symbols;
        for (StackId stack = stacks.intern(frames); stack; stack = catalogue.stacks[stack].caller) {
            const Frame& frame =
                *std::ranges::find(catalogue.frames, catalogue.stacks[stack].location, &Frame::location);
            const Symbol& symbol = catalogue.symbols[frame.symbol];
            symbols.insert(frame.symbol);
            found << QString("%1 %2 %3").arg(catalogue.modules[symbol.module].name(), symbol.name).arg(frame.line);
            if (frame.file && catalogue.sourceFiles[frame.file].source)
                QCOMPARE(catalogue.sources[catalogue.sourceFiles[frame.file].source].text, "one\ntwo\n");
        }
        QCOMPARE(found, (QStringList{"numpy.so [numpy.so] 0", "[python] run 7", "[python] run 2",
                                     "[python] <module> (a.py) 1"}));
        QCOMPARE(symbols.size(), 4U);
        QCOMPARE(catalogue.sources.size(), 1U);
        // Without Python frames, the interpreter's own are all that a stack has.
        QVERIFY(stacks.intern(std::vector{interpreter}));
    }
};

QTEST_GUILESS_MAIN(PythonReaderTest)
#include "python_reader_test.moc"
