// What a collection is asked to do: its analysis type, and the options that the app passes on to the agent.
#pragma once

#include "collector/format/knobs.h"

#include <vector>

namespace queuescope::wire {

/// One run of the program.
enum class Pass {
    Main,     ///< It follows the knobs, and gives the result its timeline. It leaves counting to a later pass, if any.
    Counted,  ///< It runs instrumented kernels, and only their counts are kept.
    Captured, ///< It saves typical launches of the main pass, which are then replayed.
};

struct AnalysisSpec {
    std::vector<std::string_view> names; ///< The first is its own, and the others are accepted too.
    std::string_view suffix;             ///< It ends the names of result folders.
    const char* title;
    const char* description;
    KnobSettings defaults; ///< The type has only these knobs.
    std::vector<Pass> passes{Pass::Main};
};

/// The first is the default.
[[nodiscard]] const std::vector<AnalysisSpec>& analysisSpecs();

/// Returns one main pass for a name that no type has.
[[nodiscard]] std::vector<Pass> passesOf(std::string_view analysis);
[[nodiscard]] bool hasPass(std::string_view analysis, Pass pass);

/// An option without a value. Giving it sets its member to `given`.
struct FlagOption {
    const char* name;
    bool given;
};

/// Calls `visit` with each option and the member of the request that holds it. An option is a FlagOption, or the name
/// of one that takes a text or an optional number above 0. The app's request and the agent's both have these members.
void forEachRequestOption(auto& request, auto visit)
{
    visit("target-pid", request.targetPid);
    visit("target-process", request.targetProcess);
    visit("app-working-dir", request.workingFolder);
    visit("duration", request.durationSeconds);
    visit("resume-after", request.resumeAfterSeconds);
    visit("data-limit", request.dataLimitMebibytes);
    visit(FlagOption{"start-paused", true}, request.startsPaused);
    visit(FlagOption{"keep-running", true}, request.keepsRunning);
    visit(FlagOption{"no-follow-child", false}, request.followChildren);
}

} // namespace queuescope::wire
