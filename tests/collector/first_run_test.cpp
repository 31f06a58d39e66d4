// The verdict on a real runtime whose cache is cold or warm.
#include "tests/support/anti_patterns.h"
#include "tests/support/checks.h"
#include "tests/support/free_cores.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

TimeBudget budgetOf(const ResultPointer& result)
{
    return diagnosisOf({result}).budget.value();
}

QString placesOf(const BudgetPart& part)
{
    QStringList texts;
    for (const Place& place : part.places)
        texts << place.text;
    return texts.join('\n');
}

QStringList withOwnCache(const Workspace& work, const QStringList& command)
{
    return QStringList{"env", "POCL_CACHE_DIR=" + work.path("cache")} + command;
}

} // namespace

class FirstRunTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (!hasTwoFreeCores())
            QSKIP("Needs two cores that nothing else uses.");
    }

    void theSamplesFirstRunIsBoundByCompilingAndShowsItsMistake()
    {
        Workspace work;
        const QStringList sample = withOwnCache(work, {program("queuescope-sample")});
        const ResultPointer first = work.profile(sample, {"-collect", "gpu-hotspots"});
        const TimeBudget cold = budgetOf(first);
        QCOMPARE(cold.parts.front().category, Category::Compiling);
        VERIFY_CONTAINS(placesOf(cold.of(Category::Compiling)), "clBuildProgram, from image_pipeline.cpp:");
        VERIFY_CONTAINS(placesOf(cold.of(Category::Compiling)), "the first use of blur");
        QCOMPARE(cold.whole, first->catalogue().span().length());
        const Table mistake = adviceOfRule(first, "Finish after every launch");
        QCOMPARE(mistake.rowCount(), 1U);
        VERIFY_CONTAINS(exact(mistake.at(0, mistake.column("Location"))), "clFinish in");

        const TimeBudget warm = budgetOf(work.profile(sample, {"-collect", "gpu-hotspots"}));
        QVERIFY(!placesOf(warm.of(Category::Compiling)).contains("the first use"));
    }

    void aRebuildForLinesIsTheProfilers()
    {
        Workspace work;
        const QStringList sample = withOwnCache(work, {program("queuescope-sample")});
        QCOMPARE(work.run(sample).status, 0);
        const TimeBudget budget = budgetOf(work.profile(sample, {"-collect", "gpu-hotspots"}));
        QCOMPARE(budget.of(Category::Profiler).places.front().text, "rebuilding kernels with line information");
        const QString compiling = placesOf(budget.of(Category::Compiling));
        QVERIFY2(!compiling.contains("the first use"), qPrintable(compiling));
    }

    void aToolIsNamedWithTheLineThatWaitsForIt()
    {
        Workspace work;
        writeFile(work.path("starts.cpp"), R"text(#include <CL/cl.h>
            #include <cstdlib>
            int main() {
                cl_uint count = clGetPlatformIDs(0, nullptr, &count);
                std::system("awk 'BEGIN { while (i < 2e7) ++i }'");
                return clGetPlatformIDs(0, nullptr, &count);
            })text");
        QCOMPARE(work.run({"g++", "-g", "starts.cpp", "-o", "starts", "-lOpenCL"}).status, 0);
        const TimeBudget budget =
            budgetOf(work.profile({"sh", "-c", "./starts; sleep 0.2; true"}, {"-collect", "gpu-hotspots"}));
        VERIFY_CONTAINS(placesOf(budget.of(Category::HostComputing)), "awk, at starts.cpp:5");
        VERIFY_CONTAINS(placesOf(budget.of(Category::HostBlocked)), "in the program sleep");
    }

    void theProgramsOfAScriptAreAllOnThePath()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({"sh", "-c", "\"$0\" underfill faulty; \"$0\" fail fixed", target("anti_patterns")},
                         {"-collect", "cpugpu-concurrency"});
        const std::vector<Command> launches = commandsOf(result, "work");
        const Nanoseconds longest = std::ranges::max(launches, {}, &Command::duration).span.length();
        QVERIFY(budgetOf(result).of(Category::Kernels).time > longest);
    }
};

QTEST_GUILESS_MAIN(FirstRunTest)
#include "first_run_test.moc"
