// Spends three quarters of each millisecond in one function and the rest in another, in step with the clock.
#include <chrono>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

[[gnu::always_inline]] inline void spinUntil(Clock::time_point end)
{
    while (Clock::now() < end) {
        for (int step = 0; step < 2000; ++step)
            asm volatile("");
    }
}

} // namespace

[[gnu::noinline]] void longPart(Clock::time_point start)
{
    spinUntil(start + 750us);
}

[[gnu::noinline]] void shortPart(Clock::time_point start)
{
    spinUntil(start + 1ms);
}

int main()
{
    const Clock::time_point end = Clock::now() + 1500ms;
    for (Clock::time_point start = Clock::now(); start < end; start += 1ms) {
        longPart(start);
        shortPart(start);
    }
}
