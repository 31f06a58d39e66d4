// How much sampling with stacks slows a CPU-bound program, beside perf at the same rate. The runs take turns.
#include "tests/benchmarks/child_runs.h"

#include <cmath>

using namespace queuescope;
using namespace queuescope::benchmark;

namespace {

[[gnu::noinline]] double work(int depth)
{
    if (depth > 0)
        return std::sqrt(work(depth - 1));
    double sum = 0;
    for (int step = 0; step < 200'000'000; ++step)
        sum += std::sqrt(step);
    return sum;
}

} // namespace

int main(int argc, char**)
{
    if (argc > 1)
        return answer(nanosecondsEach(1, [argc] { asm volatile("" : : "x"(work(argc + 18))); }));
    const std::string scratch = scratchPath();
    std::map<std::string, Command> cases{{"bare", self({}, "work")},
                                         {"perf events", self(agent({"-knob", "sampling-mode=auto"}), "work")},
                                         {"timers", self(agent({"-knob", "sampling-mode=sw"}), "work")}};
    if (std::system("perf record -q -o /dev/null true >/dev/null 2>&1") == 0)
        cases["perf record"] = self(
            {"perf", "record", "-q", "-e", "task-clock:u", "-c", "2000000", "--call-graph", "dwarf", "-o", scratch},
            "work");
    else
        cases.erase("perf events");
    std::map<std::string, double> medians = mediansOf(cases);
    std::printf("A CPU-bound program 20 calls deep, a sample each 2 ms, medians of %d runs\n", rounds);
    for (const auto& entry : medians)
        std::printf("%s: %.1f ms = %.3f x bare\n", entry.first.c_str(), entry.second / 1e6,
                    entry.second / medians["bare"]);
}
