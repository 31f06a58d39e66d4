// The counters and clocks that only GPUs get, as far as they can be checked without one.
#include "collector/instrument/source/expansion.h"
#include "collector/instrument/source/source_counters.h"
#include "tests/support/intel_driver.h"
#include "tests/targets/opencl_setup.h"

#include <QTest>

using namespace queuescope;

namespace {

constexpr int branches = 20;
constexpr std::size_t groupItems = 8;
constexpr std::size_t allItems = 4 * groupItems;

std::string branchyKernel()
{
    std::string text = "int step(int x) { return x > 5 ? x - 1 : x + 2; }\n"
                       "kernel void k(global int* out, int n) { int x = get_global_id(0); if (x == 3) return;\n"
                       "for (int i = 0; i < n; ++i) { for (int j = 0; j < 2; ++j) x = step(x);\n";
    for (int branch = 0; branch < branches; ++branch)
        text += "if (i % " + std::to_string(branch + 1) + " == 0) x ^= i;\n";
    return text + "} out[get_global_id(0)] = x; }\n";
}

wire::Rewrite instrumented(wire::Rewrite rewrite)
{
    wire::CompilationUnit unit{.text = branchyKernel(), .vendorMacros = "F\t(\"k.cl\")\n"};
    do {
        instrument::expand(unit);
    } while (!unit.probe.empty());
    rewrite.units = {unit};
    instrument::addSourceCounters(rewrite);
    return rewrite;
}

std::vector<std::uint64_t> countersOf(const wire::Rewrite& rewrite, cl_int trips)
{
    const target::Setup cl;
    const char* text = rewrite.units[0].text.c_str();
    const cl_program program = clCreateProgramWithSource(cl.context, 1, &text, nullptr, nullptr);
    CHECK(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    const cl_kernel kernel = clCreateKernel(program, "k", nullptr);
    const auto layout = wire::CounterLayout::of(rewrite.plan.counters, false);
    std::vector<std::uint64_t> sums(layout.sums(rewrite.plan.counters));
    const std::size_t bytes = sums.size() * sizeof sums[0];
    const cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, bytes, sums.data(), nullptr);
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &cl.buffer));
    CHECK(clSetKernelArg(kernel, 1, sizeof trips, &trips));
    CHECK(clSetKernelArg(kernel, 2, sizeof(cl_mem), &buffer));
    CHECK(clEnqueueNDRangeKernel(cl.queue, kernel, 1, nullptr, &allItems, &groupItems, 0, nullptr, nullptr));
    CHECK(clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE, 0, bytes, sums.data(), 0, nullptr, nullptr));
    std::vector<std::uint64_t> counters(rewrite.plan.counters);
    for (std::size_t index = 0; index < sums.size(); ++index)
        counters[index / layout.counterStride] += sums[index];
    return counters;
}

} // namespace

class GpuInstrumentationTest : public QObject {
    Q_OBJECT

private slots:
    void countersInLocalMemoryAgreeWithPrivateOnes()
    {
        const wire::Rewrite shared = instrumented({.sparesRegisters = true});
        const wire::Rewrite own = instrumented({});
        QVERIFY(shared.units[0].text.find("__local") != std::string::npos);
        QVERIFY(own.units[0].text.find("__local") == std::string::npos);
        // With this many trips, each item empties its group's counters on the way.
        constexpr cl_int trips = 400'000;
        const std::vector<std::uint64_t> counters = countersOf(shared, trips);
        QCOMPARE(counters, countersOf(own, trips));
        QCOMPARE(std::ranges::count(counters, (allItems - 1) * trips), 2);
    }

    void aRuntimeWithTheExtensionTakesItsClocks()
    {
        const QStringList command = test::inRuntime(
            "QUEUESCOPE_TEST_INTEL_PREFIX", {test::target("run_kernels"), "-cl-std=CL3.0", "1", "262144", "1", "k.cl"});
        if (command.isEmpty())
            QSKIP("Needs Intel's CPU runtime under QUEUESCOPE_TEST_INTEL_PREFIX.");
        const test::Workspace work;
        // The program sets three arguments, and the one that it takes for an input gets the sums.
        QByteArray text = instrumented({.clock = wire::DeviceClock::KernelClock}).units[0].text.c_str();
        // This runtime aborts at an election in a kernel that it has not vectorised.
        text.prepend("#undef cl_khr_subgroup_non_uniform_vote\n").replace("kernel void k (", "void k (");
        text += "kernel void ticks(global int* out, global uint* sums, int n) {\nif (get_global_id(1) == 0) { sums[0] "
                "= 0; k(out, n, sums); out[0] = sums[0] > 0; } }";
        test::writeFile(work.path("k.cl"), text);
        const test::Run run = work.run(command);
        QVERIFY2(run.out.endsWith("first 1\n"), qPrintable(run.out + run.err));
    }

    void intelsCompilerTakesTheClocks()
    {
        if (!test::hasIntelGpuDriver())
            QSKIP(test::needsIntelGpuDriver);
        const test::IntelDriverWorkspace work;
        test::writeFile(work.path("k.cl"), instrumented({.clock = wire::DeviceClock::IntelGpu}).units[0].text.c_str());
        for (const char* device : {"bmg", "dg2", "tgllp"}) {
            for (const char* version : {"-cl-std=CL1.2", "-cl-std=CL3.0"}) {
                const test::Run build =
                    work.ocloc({"compile", "-file", "k.cl", "-device", device, "-options", version});
                QVERIFY2(build.status == 0,
                         qPrintable(QString("%1 %2: ").arg(device, version) + build.out + build.err));
            }
        }
    }
};

QTEST_GUILESS_MAIN(GpuInstrumentationTest)
#include "gpu_instrumentation_test.moc"
