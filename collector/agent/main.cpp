#include "collector/agent/collection.h"
#include "collector/agent/self_check.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <getopt.h>

namespace {

using namespace queuescope;

constexpr const char* usage = R"(Usage: queuescope-agent -r DIR [options] -- APP [ARGS]

Records a program's calls, commands and GPU metrics into DIR/raw. It needs no other part of Queuescope but
its two libraries. Finalise the folder on any machine with 'queuescope-cl -finalize -r DIR'.

  -r DIR                  The result folder.
  -app-working-dir DIR    Where the program runs.
  -duration SECONDS       End the program after this long.
  -start-paused           Record no calls, commands or samples until 'queuescope-cl -command resume'.
  -resume-after SECONDS   Start paused, and resume after this long.
  -data-limit MIB         Stop once the raw stream has this size.
  -keep-running           When stopping, leave the program running.
  -no-follow-child        Trace only the first process.
  -collect TYPE           The analysis type to store in the result.
  -knob NAME=VALUE        A setting. sampling-mode=auto turns CPU sampling on, kernel-lines=sampling kernel lines.
  -self-check             Say what this machine can measure, and record nothing.
  -message-fd N           Report on this descriptor instead of standard error.
)";

constexpr int wrongUsage = 2;

constexpr std::array<option, 16> longOptions{option{"r", required_argument, nullptr, 'r'},
                                             option{"app-working-dir", required_argument, nullptr, 'w'},
                                             option{"duration", required_argument, nullptr, 'd'},
                                             option{"d", required_argument, nullptr, 'd'},
                                             option{"k", required_argument, nullptr, 'k'},
                                             option{"no-follow-child", no_argument, nullptr, 'n'},
                                             option{"collect", required_argument, nullptr, 'c'},
                                             option{"knob", required_argument, nullptr, 'k'},
                                             option{"message-fd", required_argument, nullptr, 'm'},
                                             option{"start-paused", no_argument, nullptr, 'p'},
                                             option{"resume-after", required_argument, nullptr, 'a'},
                                             option{"data-limit", required_argument, nullptr, 'l'},
                                             option{"keep-running", no_argument, nullptr, 'K'},
                                             option{"self-check", no_argument, nullptr, 's'},
                                             option{"help", no_argument, nullptr, 'h'},
                                             option{}};

} // namespace

int main(int argc, char** argv)
{
    agent::CollectionOptions options;
    agent::Messages messages;
    for (int letter = 0, index = 0; (letter = getopt_long_only(argc, argv, "+", longOptions.data(), &index)) != -1;) {
        char* end = nullptr;
        switch (letter) {
        case 'r': options.resultFolder = optarg; break;
        case 'w': options.workingFolder = optarg; break;
        case 'n': options.followChildren = false; break;
        case 'c': options.analysis = optarg; break;
        case 'k': {
            const std::string name(optarg, std::strcspn(optarg, "="));
            options.knobs[name] = optarg + std::min(name.size() + 1, std::strlen(optarg));
            break;
        }
        case 'p': options.startsPaused = true; break;
        case 'K': options.keepsRunning = true; break;
        case 'a':
        case 'd':
        case 'l': {
            const double number = std::strtod(optarg, &end);
            if (*end != '\0' || !(number > 0)) {
                messages.say(wire::Severity::Error, std::string("-") + longOptions[index].name +
                                                        " needs a number above 0, not " + agent::inQuotes(optarg));
                return wrongUsage;
            }
            (letter == 'a'   ? options.resumeAfterSeconds
             : letter == 'd' ? options.durationSeconds
                             : options.dataLimitMebibytes) = number;
            break;
        }
        case 'm':
            fcntl(std::atoi(optarg), F_SETFD, FD_CLOEXEC);
            messages = agent::Messages(std::atoi(optarg));
            break;
        case 's': std::fputs(agent::selfCheck().c_str(), stdout); return EXIT_SUCCESS;
        case 'h': std::fputs(usage, stdout); return EXIT_SUCCESS;
        default: std::fputs(usage, stderr); return wrongUsage;
        }
    }
    options.command.assign(argv + optind, argv + argc);
    if (options.resultFolder.empty() || options.command.empty()) {
        messages.say(wire::Severity::Error, "Give a result folder with -r, and a program after '--'. See -help.");
        return wrongUsage;
    }
    try {
        agent::collect(options, messages);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        messages.say(wire::Severity::Error, error.what());
        return EXIT_FAILURE;
    }
}
