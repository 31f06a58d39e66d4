#include "collector/agent/arguments.h"
#include "collector/agent/attach/attached_run.h"
#include "collector/agent/attach/dormant.h"
#include "collector/agent/launch/launched_run.h"
#include "collector/agent/launch/rank_run.h"
#include "collector/agent/recording/self_check.h"
#include "collector/agent/remote/remote_run.h"
#include "collector/agent/remote/ssh/ssh_transport.h"
#include "collector/agent/serve/server.h"

#include <memory>

namespace queuescope::agent {
namespace {

constexpr int wrongUsageStatus = 2;

/// Chooses among the transports by the value of -target-system.
std::unique_ptr<Transport> transportTo(const std::string& targetSystem)
{
    if (const std::optional<wire::SshTarget> target = wire::parseSshTarget(targetSystem))
        return std::make_unique<SshTransport>(*target);
    throw std::runtime_error("-target-system takes ssh:[user@]host[:port], not " + inQuotes(targetSystem) + '.');
}

void setVariables(const std::vector<std::string>& variables)
{
    for (const std::string& variable : variables) {
        const std::size_t nameEnd = variable.find('=');
        if (nameEnd == std::string::npos || setenv(variable.substr(0, nameEnd).c_str(), &variable[nameEnd + 1], 1) != 0)
            throw std::runtime_error("-env takes NAME=VALUE, not " + inQuotes(variable) + '.');
    }
}

void collect(Arguments arguments, const Messages& messages)
{
    CollectionOptions& options = arguments.options;
    if (!arguments.targetSystem.empty()) {
        return recordRemotely(*transportTo(arguments.targetSystem), arguments.targetSystem, arguments.remoteArguments,
                              options.resultFolder, messages);
    }
    setVariables(arguments.variables);
    if (!options.attaches())
        options.placement = wire::placementFromEnvironment();
    if (options.knobs.instrumentsKernels() && options.attaches())
        throw std::runtime_error("Kernels can be counted or clocked only in a program that Queuescope starts.");
    const bool captures = wire::hasPass(options.analysis, wire::Pass::Captured);
    if (captures && (options.attaches() || options.placement.rank || !options.knobs[wire::knob::traceApis] ||
                     options.knobs.instrumentsKernels()))
        throw std::runtime_error("A kernel analysis starts and traces the program twice. So it cannot attach, be a "
                                 "rank, have kernel-lines=counts or time, or have enable-gpu-runtimes=false.");
    if (options.passes().size() > 1 && options.placement.rank)
        throw std::runtime_error("A roofline runs the program twice, which a rank cannot do. Use gpu-offload with "
                                 "the knob kernel-lines=counts.");
    if (arguments.mode == Arguments::Mode::Serve)
        serve();
    else if (arguments.mode == Arguments::Mode::Dormant)
        launchDormant(options, messages);
    else if (options.attaches())
        attachAndRecord(options, messages);
    else if (options.placement.hasPeers())
        launchAmongPeers(options, messages);
    else
        launchAndRecord(options, messages);
}

int runAgent(int argc, char** argv)
{
    Messages messages;
    try {
        const Arguments arguments = readArguments(argc, argv, messages);
        switch (arguments.mode) {
        case Arguments::Mode::Unknown: std::fputs(usageText(), stderr); return wrongUsageStatus;
        case Arguments::Mode::Help: std::fputs(usageText(), stdout); break;
        case Arguments::Mode::SelfCheck: std::fputs(selfCheck().c_str(), stdout); break;
        default: collect(arguments, messages);
        }
        return EXIT_SUCCESS;
    } catch (const WrongUsage& error) {
        messages.say(wire::Severity::Error, error.what());
        return wrongUsageStatus;
    } catch (const std::exception& error) {
        messages.say(wire::Severity::Error, error.what());
        return EXIT_FAILURE;
    }
}

} // namespace
} // namespace queuescope::agent

int main(int argc, char** argv)
{
    return queuescope::agent::runAgent(argc, argv);
}
