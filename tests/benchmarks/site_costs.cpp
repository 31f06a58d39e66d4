// A site costs far less than launches vary from one run to the next. So each child switches sites on and off in the
// control block, between short batches of launches, and answers with the median difference of neighbouring batches.
#include "tests/benchmarks/site_costs.h"

#include "collector/inject/core/sampled_checksum.h"
#include "collector/ipc/control.h"
#include "collector/os/memory.h"
#include "collector/os/shared_memory.h"
#include "tests/benchmarks/child_runs.h"
#include "tests/targets/opencl_setup.h"

#include <functional>

namespace queuescope::benchmark {
namespace {

using namespace target;

constexpr int pairsOfBatches = 500;
constexpr int launchesInBatch = 50;

/// Both programs take the offset of the switch, the two counts above, and the figure to answer with.
constexpr const char* pythonProgram = R"(
import mmap, os, statistics, struct, sys, time, pyopencl as cl
offset, pairs, launches = map(int, sys.argv[1:4])
control = mmap.mmap(os.open(os.environ["QUEUESCOPE_SESSION"] + "/control", os.O_RDWR), 0)
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
kernel = cl.Program(queue.context, "kernel void nothing() {}").build().nothing
def batch(has_sites):
    control[offset] = has_sites
    gate = cl.UserEvent(queue.context)
    cl.enqueue_barrier(queue, wait_for=[gate])
    start = time.perf_counter_ns()
    for _ in range(launches):
        kernel(queue, (1,), None)
    end = time.perf_counter_ns()
    gate.set_status(cl.command_execution_status.COMPLETE)
    queue.finish()
    return (end - start) / launches
def figure(index):
    times = {has_sites: batch(has_sites) for has_sites in (index % 2, 1 - index % 2)}
    return times[1] - times[0] if sys.argv[4] == "sites" else times[0]
os.write(1, struct.pack("d", statistics.median(map(figure, range(pairs)))))
)";

constexpr const char* syclProgram = R"(
#include <algorithm>
#include <chrono>
#include <fcntl.h>
#include <sycl/sycl.hpp>
#include <sys/mman.h>
#include <unistd.h>
int main(int, char** argv)
{
    const int offset = atoi(argv[1]), pairs = atoi(argv[2]), launches = atoi(argv[3]);
    const int file = open((getenv("QUEUESCOPE_SESSION") + std::string("/control")).c_str(), O_RDWR);
    auto* control = static_cast<volatile char*>(mmap(nullptr, offset + 1, PROT_WRITE, MAP_SHARED, file, 0));
    sycl::queue queue{sycl::property::queue::in_order()};
    std::vector<double> figures;
    for (int index = 0; index < pairs; ++index) {
        double times[2];
        for (const int hasSites : {index % 2, 1 - index % 2}) {
            control[offset] = hasSites;
            std::vector<double> each;
            for (int launch = 0; launch < launches; ++launch) {
                const auto start = std::chrono::steady_clock::now();
                queue.single_task([] {});
                each.push_back(std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count());
            }
            queue.wait();
            std::sort(each.begin(), each.end());
            times[hasSites] = each[launches / 2];
        }
        figures.push_back(argv[4] == std::string("sites") ? times[1] - times[0] : times[0]);
    }
    std::sort(figures.begin(), figures.end());
    return write(1, &figures[pairs / 2], sizeof(double)) < 0;
}
)";

double medianOf(std::vector<double> figures)
{
    std::sort(figures.begin(), figures.end());
    return figures[figures.size() / 2];
}

/// The launches are held back until the batch is timed, so that the runtime's workers do not disturb it.
double timeBatch(const Setup& cl, cl_kernel kernel)
{
    cl_event gate = clCreateUserEvent(cl.context, nullptr);
    CHECK(clEnqueueBarrierWithWaitList(cl.queue, 1, &gate, nullptr));
    const double time = nanosecondsEach(launchesInBatch, [&] { launch(cl.queue, kernel, nullptr, {}, 1); });
    CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK(clFinish(cl.queue));
    CHECK(clReleaseEvent(gate));
    return time;
}

void compare(const char* caller, const std::function<Command(const std::string& figure)>& commandFor)
{
    std::map<std::string, double> median =
        mediansOf({{"sites", commandFor("sites")}, {"launch", commandFor("sites off")}});
    std::printf("A call site adds %.0f ns to a launch %s, which takes %.0f ns without it\n", median["sites"], caller,
                median["launch"]);
}

Command traced(Command program, const std::string& figure)
{
    Command command = agent({"--"});
    program.insert(program.end(), {std::to_string(offsetof(wire::Control, wantsHostStacks)),
                                   std::to_string(pairsOfBatches), std::to_string(launchesInBatch), figure});
    command.insert(command.end(), program.begin(), program.end());
    return command;
}

void compareThroughSycl()
{
    const char* variable = std::getenv("QUEUESCOPE_TEST_INTEL_PREFIX");
    if (!variable) {
        std::puts("For SYCL's figure, set QUEUESCOPE_TEST_INTEL_PREFIX as ./dev optional does.");
        return;
    }
    const std::string prefix = variable;
    const std::string path = scratchPath() + "-sycl";
    std::ofstream(path + ".cpp") << syclProgram;
    CHECK(std::system(("'" + prefix + "/bin/icpx' -fsycl -O2 '" + path + ".cpp' -o '" + path + "'").c_str()));
    compare("through SYCL", [&](const std::string& figure) {
        return traced(
            {"env", "OCL_ICD_VENDORS=" + prefix + "/etc/OpenCL/vendors", "LD_LIBRARY_PATH=" + prefix + "/lib", path},
            figure);
    });
    std::filesystem::remove(path);
    std::filesystem::remove(path + ".cpp");
}

/// Each checksum follows an upload, as it does in the collector, and has its two questions to the system.
void compareChecksums()
{
    const Setup cl;
    for (const std::size_t bytes : {64, 4 << 10, 64 << 10, 1 << 20, 64 << 20}) {
        const std::vector<char> source(bytes, 1);
        const auto first = reinterpret_cast<std::uintptr_t>(source.data());
        cl_mem buffer = clCreateBuffer(cl.context, 0, bytes, nullptr, nullptr);
        std::vector<double> uploads;
        std::vector<double> checksums;
        for (int round = 0; round < 101; ++round) {
            uploads.push_back(nanosecondsEach(1, [&] {
                CHECK(clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, 0, bytes, source.data(), 0, nullptr, nullptr));
            }));
            checksums.push_back(nanosecondsEach(1, [&] {
                if (os::isReadable(first) && os::isReadable(first + bytes - 1))
                    asm volatile("" : : "r"(inject::sampledChecksum({source.data(), bytes}, 0)));
            }));
        }
        std::printf("The checksum of %zu bytes takes %.0f ns = %.1f%% of their blocking upload\n", bytes,
                    medianOf(checksums), 100 * medianOf(checksums) / medianOf(uploads));
        CHECK(clReleaseMemObject(buffer));
    }
}

} // namespace

double measureSiteCost(const std::string& what)
{
    const char* session = std::getenv(wire::sessionVariable);
    auto* control = static_cast<wire::Control*>(
        os::mapSharedFile(wire::controlPath(session ? session : ""), sizeof(wire::Control)));
    CHECK(control ? CL_SUCCESS : CL_INVALID_VALUE);
    const Setup cl;
    cl_kernel kernel = cl.makeKernel("nothing");
    std::vector<double> figures;
    for (int index = 0; index < pairsOfBatches; ++index) {
        std::array<double, 2> times{};
        for (const int hasSites : {index % 2, 1 - index % 2}) {
            control->wantsHostStacks = hasSites != 0;
            times[hasSites] = timeBatch(cl, kernel);
        }
        figures.push_back(what == "sites" ? times[1] - times[0] : times[0]);
    }
    return medianOf(figures);
}

void compareSiteCosts()
{
    compare("of a direct caller", [](const std::string& figure) { return self(agent(), figure); });
    compareThroughSycl();
    if (std::system("/usr/bin/python3 -c 'import pyopencl' 2>/dev/null") == 0)
        compare("through PyOpenCL", [](const std::string& figure) {
            return traced({"/usr/bin/python3", "-c", pythonProgram}, figure);
        });
    else
        std::puts("For Python's figure, install python3-pyopencl.");
    compareChecksums();
}

} // namespace queuescope::benchmark
