// Which frames of a stack the user would call their own, and would recognise.
#include "model/query/call_sites.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

using Frames = std::vector<SyntheticRun::NamedFrame>;
Q_DECLARE_METATYPE(Frames)

namespace {

SyntheticRun::NamedFrame in(const QString& module, const QString& function = {})
{
    return {.function = function, .module = module};
}

SyntheticRun::NamedFrame script(const QString& file, const QString& function)
{
    return {function, file, 1, "[python]"};
}

} // namespace

class OwnFramesTest : public QObject {
    Q_OBJECT

private slots:
    void choosesFrames_data()
    {
        QTest::addColumn<Frames>("frames");
        QTest::addColumn<QString>("ownCalledAndRecognised");
        const QString libc = "/usr/lib/x86_64-linux-gnu/libc.so.6";
        const QString openCv = "/usr/lib/x86_64-linux-gnu/libopencv_imgproc.so.4.6.0";
        const QString stripped = "/home/user/made-up";
        const SyntheticRun::NamedFrame main{"main", "/home/user/main.cpp", 7};
        const SyntheticRun::NamedFrame move = in(libc, "__memmove_avx_unaligned_erms");

        QTest::newRow("a library") << Frames{move, in(openCv), in(openCv, "cv::Mat::copyTo"),
                                             in(openCv, "cv::medianBlur"), main}
                                   << "main, cv::medianBlur, main";
        QTest::newRow("a helper") << Frames{move, main} << "main, __memmove_avx_unaligned_erms, main";
        QTest::newRow("a helper behind a nameless library") << Frames{move, in(openCv), main} << "main, , main";
        QTest::newRow("a copy of the C++ bindings")
            << Frames{{"finish", "/home/user/src/OpenCL/include/CL/opencl.hpp", 1}, main} << "main, finish, main";
        QTest::newRow("the program's own wrapper")
            << Frames{{"Kernel::run", "/home/user/src/opencl.hpp", 1}, main} << "Kernel::run, , Kernel::run";
        QTest::newRow("bindings without lines")
            << Frames{{"cl::CommandQueue::finish"}, {"solve"}} << "solve, cl::CommandQueue::finish, solve";
        QTest::newRow("headers under a runtime's prefix") << Frames{in("/opt/tools/lib/libsycl.so.8", "wait"),
                                                                    {"helper", "/opt/tools/include/dpct/util.hpp", 1},
                                                                    main}
                                                          << "main, helper, main";
        QTest::newRow("a conda compiler's header")
            << Frames{{"sort", "/srv/env/lib/gcc/x86_64-conda-linux-gnu/14/include/c++/bits/stl_algo.h", 1}, main}
            << "main, sort, main";
        QTest::newRow("a program under /opt")
            << Frames{{"step", "/opt/solver/include/step.h", 1}, main} << "step, , step";
        QTest::newRow("a program under /usr/src") << Frames{{"step", "/usr/src/app/step.c", 1}, main} << "step, , step";
        QTest::newRow("the program's own library")
            << Frames{{"step", "/home/user/step.c", 1, "/home/user/libstep.so"}, main} << "step, , step";
        QTest::newRow("CLBlast built from source")
            << Frames{{"Run", "/home/user/clblast/run.cpp", 1, "/home/user/libclblast.so.1"}, main}
            << "main, Run, main";
        QTest::newRow("a stripped program")
            << Frames{move, in(openCv, "cv::medianBlur"), in(stripped), in(libc, "__libc_start_main"), in(stripped)}
            << "[made-up], cv::medianBlur, cv::medianBlur";
        QTest::newRow("only its start-up code")
            << Frames{in(openCv, "cv::cleanUp"), in(libc, "__libc_start_main"), in(stripped)} << ", , cv::cleanUp";
        QTest::newRow("a library's thread")
            << Frames{in(libc, "malloc"), in(openCv, "cv::work"), in(libc, "start_thread"), in(libc, "clone3")}
            << ", , cv::work";

        const SyntheticRun::NamedFrame solve = script("/home/user/solver.py", "solve");
        QTest::newRow("Python packages")
            << Frames{in("/usr/lib/python3/dist-packages/pyopencl/_cl.so"), script("<pyopencl invoker>", "invoke"),
                      script("/home/user/venv/lib/python3.14/site-packages/pyopencl/array.py", "Array.__add__"), solve}
            << "solve, Array.__add__, solve";
        QTest::newRow("Python's standard library")
            << Frames{script("/srv/env/lib/python3.14/json/decoder.py", "decode"), solve} << "solve, decode, solve";
        QTest::newRow("an interpreter without Python frames")
            << Frames{move, in("/usr/lib/libblas.so.3", "cblas_dgemm"), in("/usr/bin/python3.11", "PyObject_Call")}
            << ", , cblas_dgemm";
    }
    void choosesFrames()
    {
        QFETCH(Frames, frames);
        QFETCH(QString, ownCalledAndRecognised);
        SyntheticRun run;
        run.setStack(frames);
        run.enqueue({.kernel = "blur", .run = {100, 200}, .calledAt = 50});
        run.finish(1, {100, 300});
        run.addSample(400, 10);
        const Workspace work;
        const ResultPointer result = run.finalize(work.path("r"), 1000);

        std::vector<StackId> stacks{commandsOf(result).at(0).stack};
        Query{result}.forEachCall([&](ThreadId, const Call& call) { stacks.push_back(call.stack); });
        Query{result}.forEachSample([&](ThreadId, const Sample& sample) { stacks.push_back(sample.stack); });
        QCOMPARE(stacks.size(), 4);
        const CallSites sites(result->catalogue());
        for (const StackId stack : stacks) {
            QStringList names;
            for (const Frame* frame : {sites.ownFrame(stack), sites.calledFrame(stack), sites.recognisedFrame(stack)})
                names << (frame ? result->catalogue().symbols[frame->symbol].name : QString());
            QCOMPARE(names.join(", "), ownCalledAndRecognised);
        }
    }
};

QTEST_GUILESS_MAIN(OwnFramesTest)
#include "own_frames_test.moc"
