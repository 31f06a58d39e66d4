#include "collector/replay/variants/measurement.h"

#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/variants/differences.h"
#include "collector/replay/variants/element_types.h"
#include "collector/replay/variants/variant_replay.h"

#include <chrono>
#include <map>

namespace queuescope::replay {

using namespace wire;
using namespace std::chrono_literals;

namespace {

class OutputCheck {
public:
    OutputCheck(const VariantJob& job, const CapturedLaunch& captured, Progress& progress)
        : m_job(job), m_captured(captured), m_progress(progress)
    {
    }

    /// Adds what the latest launch got wrong to the answer. That includes writing to an input.
    void check(const VariantReplay& replay)
    {
        for (std::uint32_t memory = 0; memory < m_captured.memories.size(); ++memory) {
            const std::string found = replay.contentsOf(memory);
            const std::string expected = os::contentsOf(expectedFileOf(m_job.folder, memory));
            compare(memory, expected, found, m_progress.answer.differences);
            if (!m_job.comparesLaunches)
                continue;
            if (m_isFirst && found != expected)
                m_firstOutputs[memory] = found;
            const auto first = m_firstOutputs.find(memory);
            compare(memory, first == m_firstOutputs.end() ? expected : first->second, found,
                    m_progress.answer.variations);
        }
        m_isFirst = false;
    }

private:
    void compare(std::uint32_t memory, const std::string& expected, const std::string& found,
                 std::vector<OutputDifference>& worst)
    {
        if (found == expected)
            return;
        if (!m_types.contains(memory)) {
            m_progress.enter(VariantStage::Building);
            m_types[memory] = elementTypeOf(m_captured, memory);
        }
        OutputDifference difference = m_types[memory].kind == NumberKind::Unknown
                                          ? differenceBetween(expected, found, m_job.unnamedType, TypeOrigin::Assumed)
                                          : differenceBetween(expected, found, m_types[memory], TypeOrigin::Declared);
        difference.memory = memory;
        keepWorst(worst, difference);
    }

    const VariantJob& m_job;
    const CapturedLaunch& m_captured;
    Progress& m_progress;
    std::map<std::uint32_t, ElementType> m_types;
    std::map<std::uint32_t, std::string> m_firstOutputs; ///< It has only those that differ from the captured ones.
    bool m_isFirst = true;
};

/// Short kernels get many launches, and long ones a few.
bool needsAnotherLaunch(std::size_t launches, std::chrono::steady_clock::duration spent)
{
    return launches < 3 || (launches < 7 && spent < 3s) || (launches < 41 && spent < 300ms);
}

} // namespace

void measureVariant(const VariantJob& job, const CapturedLaunch& captured, Progress& progress)
{
    using Clock = std::chrono::steady_clock;
    VariantReplay replay(job, progress);
    OutputCheck outputs(job, captured, progress);
    // These launches also warm the device up. A race may show in only some of them.
    const int mostChecks = job.comparesLaunches ? 6 : 3;
    const Clock::time_point start = Clock::now();
    for (int checks = 0; checks < mostChecks && (checks < mostChecks / 3 || Clock::now() - start < 5s); ++checks) {
        replay.run();
        outputs.check(replay);
    }
    for (const Clock::time_point end = Clock::now() + 50ms; Clock::now() < end && Clock::now() - start < 5s;)
        replay.run();
    const Clock::time_point timingStart = Clock::now();
    for (std::size_t launches = 0; needsAnotherLaunch(launches, Clock::now() - timingStart); ++launches) {
        // A runtime without a timer reports a nanosecond.
        if (const std::uint64_t time = replay.run(); time > 1)
            progress.answer.timesNs.push_back(time);
    }
    outputs.check(replay);
}

} // namespace queuescope::replay
