#include "collector/agent/untraced_watch.h"

#include "collector/agent/messages.h"
#include "collector/agent/process_tree.h"
#include "collector/wire/control.h"
#include "collector/wire/proc_files.h"

namespace queuescope::agent {
namespace {

bool isUntraced(pid_t pid)
{
    // The environment comes first, as reading the mappings holds up a process that changes them.
    if (wire::procFile(pid, "environ").find(std::string(wire::sessionVariable) + '=') != std::string::npos)
        return false;
    // One read for both, as a program that is starting loads the collector and then its loader.
    const wire::Mappings mappings = wire::mappingsOf(pid);
    return !mappings.named("/libqueuescope-inject") && mappings.haveLoader();
}

} // namespace

Warnings UntracedWatch::operator()()
{
    Warnings warnings;
    for (const pid_t pid : descendants()) {
        if (const auto process = isUntraced(pid) ? wire::stateOf(pid) : std::nullopt;
            process && m_programs.insert(process->name).second) {
            warnings.push_back(processName(process->name, pid) +
                               " has loaded OpenCL or Level Zero but is not traced, as it was started with a cleared "
                               "environment. Pass on LD_PRELOAD, OPENCL_LAYERS, ZE_ENABLE_TRACING_LAYER and the "
                               "variables that start with QUEUESCOPE_.");
        }
    }
    return warnings;
}

} // namespace queuescope::agent
