#include "collector/replay/nvidia/tools.h"

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace queuescope::replay {

bool runTool(std::vector<std::string> command, const std::filesystem::path& folder, const char* outputName)
{
    std::vector<char*> arguments;
    for (std::string& argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (chdir(folder.c_str()) == 0 && dup2(creat(outputName, 0600), STDOUT_FILENO) >= 0)
            execv(arguments.front(), arguments.data());
        _exit(127);
    }
    int status = -1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

} // namespace queuescope::replay
