// What tracing adds to a call and to a launch, beside what no tracer can avoid. Bare and traced runs take turns, and
// the medians are compared. It needs only the agent beside it, so it also runs on a machine without Qt.
#include "tests/benchmarks/child_runs.h"
#include "tests/targets/opencl_setup.h"

using namespace queuescope;
using namespace queuescope::benchmark;
using namespace queuescope::target;

namespace {

constexpr long calls = 5'000'000;
constexpr long launchesPerWait = 100;
constexpr long waits = 200;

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

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1)
        return answer(measure(argv[1]));
    std::map<std::string, double> median = mediansOf({{"clock", self({}, "clock")},
                                                      {"call", self({}, "call")},
                                                      {"traced call", self(agent(), "call")},
                                                      {"launch", self({}, "launch")},
                                                      {"self-timed", self({}, "self-timed")},
                                                      {"traced launch", self(agent(), "launch")}});
    std::string device(256, '\0');
    clGetDeviceInfo(allDevices().at(0), CL_DEVICE_NAME, device.size(), device.data(), nullptr);
    const double added = median["traced call"] - median["call"];
    std::printf("%s, medians of %d runs\n", device.c_str(), rounds);
    std::printf("clSetKernelArg: bare %.1f ns, traced %.1f ns; added %.1f ns = %.2f x two clock reads (%.1f ns)\n",
                median["call"], median["traced call"], added, added / median["clock"], median["clock"]);
    std::printf("Empty launch: bare %.0f ns, traced %.0f ns = %.2f x a program that times itself (%.0f ns)\n",
                median["launch"], median["traced launch"], median["traced launch"] / median["self-timed"],
                median["self-timed"]);
}
