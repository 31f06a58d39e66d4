#include "collector/agent/arguments.h"

#include <fcntl.h>
#include <functional>
#include <getopt.h>

namespace queuescope::agent {

namespace {

constexpr const char* usage = R"(Usage: queuescope-agent -r DIR [options] -- APP [ARGS]
       queuescope-agent -r DIR [options] -target-pid PID | -target-process NAME
       queuescope-agent -dormant -- APP [ARGS]

Records a program's calls, commands and GPU metrics into DIR/raw. It needs no other part of Queuescope but the files of
lib/queuescope. Finalise the folder on any machine with 'queuescope-cl -finalize -r DIR'.

  -r DIR                  The result folder.
  -app-working-dir DIR    Where the program runs.
  -env NAME=VALUE         A variable for the program.
  -target-pid PID         Attach to this process, and leave it running afterwards.
  -target-process NAME    The same, by its name.
  -target-system SYSTEM   Record on ssh:[user@]host[:port]. With only -r, fetch the rest of a run that was cut off.
  -dormant                Become the program, ready to be attached to without ptrace.
  -duration SECONDS       End the program after this long.
  -start-paused           Record no calls, commands or samples until 'queuescope-cl -command resume'.
  -resume-after SECONDS   Start paused, and resume after this long.
  -data-limit MIB         Stop once the raw stream has this size.
  -keep-running           When stopping, leave the program running.
  -no-follow-child        Trace only the first process.
  -collect TYPE           The analysis type to store in the result.
  -knob NAME=VALUE        A setting. sampling-mode=auto turns CPU sampling on, kernel-lines=sampling, counts or time
                          kernel lines. With -collect roofline and kernel-lines=counts, the program runs twice.
  -self-check             Say what this machine can measure, and record nothing.
  -message-fd N           Report on this descriptor instead of standard error.
)";

struct AgentOption {
    const char* name;
    bool takesValue;
    std::function<void(const char* value)> apply;
    bool isPassedOn = true; ///< Whether the option is forwarded to the agent of a remote run.
};

template <typename Text>
AgentOption optionFor(const char* name, Text& member)
{
    return {name, true, [&member](const char* value) { member = value; }};
}

AgentOption optionFor(const char* name, std::optional<double>& member)
{
    return {name, true, [name, &member](const char* value) {
                char* end = nullptr;
                member = std::strtod(value, &end);
                if (*end != '\0' || !(*member > 0))
                    throw WrongUsage(std::string("-") + name + " needs a number above 0, not " + inQuotes(value));
            }};
}

AgentOption optionFor(const wire::FlagOption& flag, bool& member)
{
    return {flag.name, false, [flag, &member](const char*) { member = flag.given; }};
}

std::vector<AgentOption> optionsFor(Arguments& arguments, Messages& messages)
{
    using Mode = Arguments::Mode;
    CollectionOptions& options = arguments.options;
    const auto modeOption = [&arguments](const char* name, Mode mode) {
        return AgentOption{name, false, [&arguments, mode](const char*) { arguments.mode = mode; }};
    };
    options.knobs.set(wire::knob::enqueueStacks, "true");
    const auto setKnob = [&options](const char* value) { options.knobs.assign(value); };
    const auto openMessages = [&messages](const char* value) {
        fcntl(std::atoi(value), F_SETFD, FD_CLOEXEC);
        messages = Messages(std::atoi(value));
    };
    std::vector<AgentOption> all{
        {"r", true, optionFor("r", options.resultFolder).apply, false},
        {"target-system", true, optionFor("target-system", arguments.targetSystem).apply, false},
        {"message-fd", true, openMessages, false},
        optionFor("collect", options.analysis),
        optionFor("d", options.durationSeconds),
        {"k", true, setKnob},
        {"knob", true, setKnob},
        {"env", true, [&arguments](const char* value) { arguments.variables.emplace_back(value); }},
        modeOption("dormant", Mode::Dormant),
        modeOption("serve", Mode::Serve),
        modeOption("self-check", Mode::SelfCheck),
        modeOption("help", Mode::Help)};
    wire::forEachRequestOption(options,
                               [&all](auto option, auto& member) { all.push_back(optionFor(option, member)); });
    return all;
}

bool isComplete(const Arguments& arguments)
{
    const CollectionOptions& options = arguments.options;
    if (arguments.mode == Arguments::Mode::Dormant)
        return !options.command.empty();
    if (arguments.mode != Arguments::Mode::Collect)
        return true;
    const bool fetches = !arguments.targetSystem.empty() && arguments.remoteArguments.empty();
    return !options.resultFolder.empty() && (fetches || options.command.empty() == options.attaches());
}

} // namespace

Arguments readArguments(int argc, char** argv, Messages& messages)
{
    Arguments arguments;
    const std::vector<AgentOption> known = optionsFor(arguments, messages);
    // Each option needs a value of its own, or getopt would accept an abbreviation that fits several.
    constexpr int firstValue = 256;
    std::vector<option> table;
    for (const AgentOption& one : known)
        table.push_back({one.name, one.takesValue ? required_argument : no_argument, nullptr,
                         firstValue + static_cast<int>(table.size())});
    table.emplace_back();
    std::vector<std::string>& passedOn = arguments.remoteArguments;
    while (arguments.mode != Arguments::Mode::Help && arguments.mode != Arguments::Mode::SelfCheck) {
        const int found = getopt_long_only(argc, argv, "+", table.data(), nullptr);
        if (found == -1)
            break;
        if (found < firstValue)
            return {Arguments::Mode::Unknown};
        const AgentOption& given = known[found - firstValue];
        given.apply(optarg);
        if (given.isPassedOn)
            passedOn.push_back(std::string("--") + given.name + (optarg ? '=' + std::string(optarg) : ""));
    }
    std::vector<std::string>& command = arguments.options.command;
    command.assign(argv + optind, argv + argc);
    if (!passedOn.empty() || !command.empty()) {
        passedOn.emplace_back("--");
        passedOn.insert(passedOn.end(), command.begin(), command.end());
    }
    if (!isComplete(arguments))
        throw WrongUsage(
            "Give a result folder with -r, and either a program after '--' or a process to attach to. See -help.");
    return arguments;
}

const char* usageText()
{
    return usage;
}

} // namespace queuescope::agent
