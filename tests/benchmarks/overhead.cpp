// What tracing adds to a call and to a launch, beside what no tracer can avoid. Bare and traced runs take turns, and
// the medians are compared. It needs only the agent beside it, so it also runs on a machine without Qt.
//
// --peer PATH adds Intel's cliloader. With --program COMMAND, it times that shell command instead. --only sites leaves
// out all but call sites and checksums.
#include "tests/benchmarks/child_runs.h"
#include "tests/benchmarks/site_costs.h"
#include "tests/targets/opencl_setup.h"

#include <barrier>
#include <thread>

using namespace queuescope;
using namespace queuescope::benchmark;
using namespace queuescope::target;

namespace {

constexpr long calls = 10'000'000;
constexpr long launchesPerWait = 100;
constexpr long waits = 200;

double measureCalls(long count, int threadCount)
{
    const Setup cl;
    std::barrier start(threadCount);
    std::vector<double> times(threadCount);
    {
        std::vector<std::jthread> threads;
        for (double& time : times) {
            threads.emplace_back([&] {
                // Each thread has its own buffer, because a runtime may lock a buffer to count its references.
                cl_mem buffer = cl.makeBuffer();
                cl_kernel kernel = cl.makeKernel("nothing");
                start.arrive_and_wait();
                time = nanosecondsEach(count, [&] { clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer); });
            });
        }
    }
    return *std::max_element(times.begin(), times.end());
}

double measureLaunches(bool timesItself)
{
    const Setup cl(timesItself ? CL_QUEUE_PROFILING_ENABLE : 0);
    cl_kernel kernel = cl.makeKernel("nothing");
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

double measure(const std::string& what)
{
    if (what == "clock") {
        return nanosecondsEach(calls, [] {
            for (int read = 0; read < 2; ++read)
                asm volatile("" : : "r"(os::readTicks(wire::TickSource::TimeStampCounter)));
        });
    }
    if (what == "launch" || what == "self-timed")
        return measureLaunches(what == "self-timed");
    if (what.starts_with("sites"))
        return measureSiteCost(what);
    if (what.starts_with("calls"))
        return measureCalls(what == "calls, fewer" ? calls / 20 : calls, what == "calls, two threads" ? 2 : 1);
    return nanosecondsEach(1, [&] { check(std::system(("{ " + what + "\n} >/dev/null").c_str()), what.c_str()); });
}

void compareProgram(const std::string& command)
{
    std::map<std::string, double> median = mediansOf({{"bare", self({}, command)}, {"traced", self(agent(), command)}});
    std::printf("%s: bare %.3f s, traced %.3f s = %.3f x\n", command.c_str(), median["bare"] / 1e9,
                median["traced"] / 1e9, median["traced"] / median["bare"]);
}

void compareCallsAndLaunches(const std::string& peer)
{
    std::map<std::string, Command> cases{{"clock", self({}, "clock")},
                                         {"call", self({}, "calls")},
                                         {"call traced", self(agent(), "calls")},
                                         {"call paused", self(agent({"-start-paused"}), "calls")},
                                         {"call dormant", self({agent().front(), "-dormant", "--"}, "calls")},
                                         {"two", self({}, "calls, two threads")},
                                         {"two traced", self(agent(), "calls, two threads")},
                                         {"launch", self({}, "launch")},
                                         {"launch self-timed", self({}, "self-timed")},
                                         {"launch traced", self(agent(), "launch")}};
    if (!peer.empty()) {
        const Command tracing{peer, "-q", "-ccl", "-cdt", "--dump-dir", scratchPath()};
        cases["call peer"] = self(tracing, "calls, fewer");
        cases["launch peer"] = self(tracing, "launch");
    }
    std::map<std::string, double> median = mediansOf(cases);

    std::string device(256, '\0');
    clGetDeviceInfo(allDevices().at(0), CL_DEVICE_NAME, device.size(), device.data(), nullptr);
    const auto addedBy = [&](const char* name) { return median[name] - median["call"]; };
    const double added = addedBy("call traced");
    const double addedOnTwo = median["two traced"] - median["two"];
    std::printf("%s, %u cores, medians of %d runs, no record lost\n", device.c_str(),
                std::thread::hardware_concurrency(), rounds);
    std::printf("clSetKernelArg: bare %.1f ns; tracing adds %.1f ns = %.2f x two clock reads (%.1f ns)\n",
                median["call"], added, added / median["clock"], median["clock"]);
    std::printf("On two threads it adds %.1f ns = %.2f x one thread\n", addedOnTwo, addedOnTwo / added);
    std::printf("Paused it adds %.1f ns, and dormant %.1f ns\n", addedBy("call paused"), addedBy("call dormant"));
    std::printf("Empty launch: bare %.0f ns, traced %.0f ns = %.2f x a program that times itself (%.0f ns)\n",
                median["launch"], median["launch traced"], median["launch traced"] / median["launch self-timed"],
                median["launch self-timed"]);
    if (peer.empty())
        std::puts("For the Intercept Layer's figures, add --peer with the path of its cliloader.");
    else
        std::printf(
            "The peer adds %.0f ns to a call, of which ours is 1/%.1f; its launch takes %.0f ns, ours %.2f x that\n",
            addedBy("call peer"), addedBy("call peer") / added, median["launch peer"],
            median["launch traced"] / median["launch peer"]);
}

} // namespace

int main(int argc, char** argv)
{
    const std::string option = argc == 3 ? argv[1] : "";
    if (argc == 2)
        return answer(measure(argv[1]));
    if (option == "--program") {
        compareProgram(argv[2]);
    } else if (argc == 1 || option == "--peer") {
        compareCallsAndLaunches(argc == 1 ? "" : argv[2]);
        compareSiteCosts();
    } else if (option == "--only" && argv[2] == std::string("sites")) {
        compareSiteCosts();
    } else {
        std::fputs("This benchmark takes --peer PATH, --program COMMAND or --only sites.\n", stderr);
        return 2;
    }
}
