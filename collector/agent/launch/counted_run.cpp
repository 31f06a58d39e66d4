#include "collector/agent/launch/counted_run.h"

#include "collector/agent/session/libraries.h"

#include <array>
#include <sys/wait.h>

namespace queuescope::agent {
namespace {

using namespace std::chrono_literals;
using Clock = CountedRunWatch::Clock;

Clock::duration patienceFor(const CollectionOptions& options, Clock::duration timedLength)
{
    // Counters can slow a kernel a hundredfold, and its copy has to be compiled first.
    const std::chrono::duration<double> chosen(options.knobs[wire::knob::countedRunTimeoutS]);
    return chosen > 0s ? std::chrono::duration_cast<Clock::duration>(chosen) : 1min + 100 * timedLength;
}

std::string inSeconds(Clock::duration time)
{
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.1f s", std::chrono::duration<double>(time).count());
    return text.data();
}

std::string endingOf(int status)
{
    if (!WIFSIGNALED(status))
        return "exited with status " + std::to_string(WEXITSTATUS(status));
    return "crashed with signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ')';
}

} // namespace

void prepareForSourceBuilds(const std::filesystem::path& folder)
{
    // A kernel that comes from one of these caches is a binary, which cannot be instrumented, and has no lines.
    setenv("PYOPENCL_NO_CACHE", "1", 1);
    setenv("OPENCV_OPENCL_CACHE_ENABLE", "0", 1);
    setenv("SYCL_CACHE_PERSISTENT", "0", 1);
    preload(quietLibrary, folder);
}

CountedRunWatch::CountedRunWatch(const CollectionOptions& options, Clock::duration timedLength,
                                 std::optional<int> timedStatus)
    : m_timedStatus(timedStatus), m_timedLength(timedLength), m_patience(patienceFor(options, timedLength))
{
}

bool CountedRunWatch::beginsToHang(std::uint64_t recordedBytes)
{
    const Clock::time_point now = Clock::now();
    if (recordedBytes != m_recordedBytes) {
        m_recordedBytes = recordedBytes;
        m_lastProgress = now;
    }
    if (m_hangs || now - m_lastProgress < m_patience)
        return false;
    m_hangs = true;
    return true;
}

std::string CountedRunWatch::warning(std::optional<int> status, bool wasAskedToStop) const
{
    const std::string consequence = " The times are those of the timed run, and counts may be missing. Any files that "
                                    "the program left behind are the counted run's own, and may be incomplete.";
    const std::string timedRun = "The timed run took " + inSeconds(m_timedLength) + '.';
    if (m_hangs) {
        return "The counted run hung: no API call returned for " + inSeconds(m_patience) + ", so it was ended. " +
               timedRun + " If it was only slow, raise the knob counted-run-timeout." + consequence;
    }
    if (wasAskedToStop) {
        return "The counted run was stopped after " + inSeconds(Clock::now() - m_start) + ", before it had ended. " +
               timedRun + consequence;
    }
    if (!status || !m_timedStatus || status == m_timedStatus)
        return {};
    return "The counted run " + endingOf(*status) + ", while the timed run " + endingOf(*m_timedStatus) + '.' +
           consequence;
}

} // namespace queuescope::agent
