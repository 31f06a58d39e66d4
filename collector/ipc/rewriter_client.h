// The asking side of rewriting.h, which the injected library and the replay helper share.
#pragma once

#include "collector/format/require.h"
#include "collector/ipc/rewriting.h"
#include "collector/os/clock.h"
#include "collector/os/process.h"
#include "collector/os/threads.h"

#include <atomic>
#include <chrono>
#include <cstdio>

namespace queuescope::wire {

/// Waits for the answer for as long as `keepsWaiting` allows. If there is none, the problem says why.
Rewrite answerOfRewriter(const std::string& session, const Rewrite& request, auto keepsWaiting)
{
    // An answer takes its turn behind those of other processes.
    constexpr std::chrono::seconds patience{5 * longestRewriteSeconds};
    static constinit std::atomic<std::uint64_t> lastRequest{0};
    const std::string path = session + '/' + std::to_string(os::currentProcessId()) + '-' +
                             std::to_string(os::hostNanoseconds()) + '-' + std::to_string(++lastRequest);
    if (session.empty() || !os::publishFile(path + requestSuffix, packed(request)))
        return {.problem = "its text could not be handed to the helper"};
    const std::string answer = path + answerSuffix;
    for (const auto limit = std::chrono::steady_clock::now() + patience; !os::isReadable(answer);
         os::sleepFor(1'000'000)) {
        if (!keepsWaiting() || std::chrono::steady_clock::now() > limit)
            return {.problem = "the helper gave no answer"};
    }
    const std::optional<Rewrite> result = unpacked<Rewrite>(os::contentsOf(answer));
    std::remove(answer.c_str());
    return result.value_or(Rewrite{.problem = "the helper's answer could not be read"});
}

/// Preprocesses a unit as the vendor's compiler would. `ask` returns the answer to a Rewrite, and `runProbe` what the
/// device writes for a unit's probe. Throws a std::runtime_error that says, as a clause, why it cannot.
CompilationUnit expanded(CompilationUnit unit, const std::string& workingFolder, auto ask, auto runProbe)
{
    // Each round finds the includes and the pasted names that the answers before it bring to light.
    constexpr int mostProbes = 16;
    for (int round = 0; round < mostProbes; ++round) {
        Rewrite answer = ask(Rewrite{.step = Rewrite::Step::Expand, .workingFolder = workingFolder, .units = {unit}});
        require(answer.problem.empty(), answer.problem);
        unit = std::move(answer.units.at(0));
        if (unit.probe.empty())
            return unit;
        unit.vendorMacros += runProbe(unit);
    }
    throw std::runtime_error("its includes depend on the vendor's macros too deeply");
}

} // namespace queuescope::wire
