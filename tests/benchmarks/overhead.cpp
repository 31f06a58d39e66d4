// What tracing adds to a call and to a launch, beside what no tracer can avoid. Bare and traced runs take turns, and
// the medians are compared. It needs only the agent beside it, so it also runs on a machine without Qt.
#include "collector/wire/ticks.h"
#include "tests/targets/opencl_setup.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <sys/wait.h>
#include <unistd.h>

using namespace queuescope;
using namespace queuescope::target;
namespace fs = std::filesystem;

namespace {

constexpr int rounds = 9;
constexpr long calls = 5'000'000;
constexpr long launchesPerWait = 100;
constexpr long waits = 200;

double nanosecondsEach(long count, auto work)
{
    const std::uint64_t start = wire::hostNanoseconds();
    for (long index = 0; index < count; ++index)
        work();
    return static_cast<double>(wire::hostNanoseconds() - start) / static_cast<double>(count);
}

double measure(const std::string& what)
{
    if (what == "clock") {
        return nanosecondsEach(calls, [] {
            for (int read = 0; read < 2; ++read)
                asm volatile("" : : "r"(wire::readTicks(wire::TickSource::TimeStampCounter)));
        });
    }
    const bool timesItself = what == "self-timed";
    const Setup cl(timesItself ? CL_QUEUE_PROFILING_ENABLE : 0);
    cl_kernel kernel = cl.makeKernel("nothing");
    if (what == "call")
        return nanosecondsEach(calls, [&] { clSetKernelArg(kernel, 0, sizeof(cl_mem), &cl.buffer); });
    std::vector<cl_event> events(timesItself ? launchesPerWait : 0);
    const auto batch = [&] {
        for (long index = 0; index < launchesPerWait; ++index)
            launch(cl.queue, kernel, timesItself ? &events[index] : nullptr, {}, 1);
        CHECK(clFinish(cl.queue));
        for (cl_event event : events) {
            for (cl_profiling_info which = CL_PROFILING_COMMAND_QUEUED; which <= CL_PROFILING_COMMAND_END; ++which)
                stampOf(event, which);
            clReleaseEvent(event);
        }
    };
    batch();
    return nanosecondsEach(waits, batch) / launchesPerWait;
}

double runChild(const std::string& what, bool isTraced)
{
    const fs::path self = fs::read_symlink("/proc/self/exe");
    const fs::path result = fs::temp_directory_path() / ("queuescope-bench-" + std::to_string(getpid()));
    const fs::path agent = self.parent_path() / "queuescope-agent";
    int ends[2] = {};
    double figure = 0;
    if (pipe(ends) == 0 && fork() == 0) {
        dup2(ends[1], STDOUT_FILENO);
        if (isTraced)
            execl(agent.c_str(), agent.c_str(), "-r", result.c_str(), "--", self.c_str(), what.c_str(), nullptr);
        else
            execl(self.c_str(), self.c_str(), what.c_str(), nullptr);
        _exit(1);
    }
    close(ends[1]);
    int status = 0;
    const bool succeeded = read(ends[0], &figure, sizeof figure) == sizeof figure && wait(&status) > 0 && status == 0;
    close(ends[0]);
    fs::remove_all(result);
    CHECK(succeeded ? CL_SUCCESS : CL_INVALID_OPERATION);
    return figure;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1) {
        const double figure = measure(argv[1]);
        return write(STDOUT_FILENO, &figure, sizeof figure) == sizeof figure ? 0 : 1;
    }
    using Case = std::pair<std::string, bool>;
    std::map<Case, std::vector<double>> figures;
    for (int round = 0; round < rounds; ++round) {
        for (const Case& one : {Case{"clock", false}, Case{"call", false}, Case{"call", true}, Case{"launch", false},
                                Case{"self-timed", false}, Case{"launch", true}})
            figures[one].push_back(runChild(one.first, one.second));
    }
    const auto median = [&](const char* what, bool isTraced) {
        std::vector<double>& values = figures[{what, isTraced}];
        std::sort(values.begin(), values.end());
        return values[rounds / 2];
    };
    std::string device(256, '\0');
    clGetDeviceInfo(allDevices().at(0), CL_DEVICE_NAME, device.size(), device.data(), nullptr);
    const double added = median("call", true) - median("call", false);
    std::printf("%s, medians of %d runs\n", device.c_str(), rounds);
    std::printf("clSetKernelArg: bare %.1f ns, traced %.1f ns; added %.1f ns = %.2f x two clock reads (%.1f ns)\n",
                median("call", false), median("call", true), added, added / median("clock", false),
                median("clock", false));
    std::printf("Empty launch: bare %.0f ns, traced %.0f ns = %.2f x a program that times itself (%.0f ns)\n",
                median("launch", false), median("launch", true), median("launch", true) / median("self-timed", false),
                median("self-timed", false));
}
