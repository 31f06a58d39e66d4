#include "collector/agent/remote/ssh/ssh_transport.h"

#include "collector/agent/session/libraries.h"
#include "collector/agent/session/target.h"
#include "collector/os/linux/proc_files.h"

#include <csignal>
#include <fstream>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <thread>

namespace queuescope::agent {
namespace {

using namespace wire;
using Files = std::map<std::string, std::string>;

Files collectorFiles()
{
    Files files;
    for (const auto& [name, path] :
         {std::pair("queuescope-agent", std::filesystem::path("/proc/self/exe")),
          std::pair(collectorLibrary, findLibrary(collectorLibrary)),
          std::pair(quietLibrary, findLibrary(quietLibrary)), std::pair(timersLibrary, findLibrary(timersLibrary)),
          std::pair(rewritingHelper, findLibrary(rewritingHelper)), std::pair(roofsHelper, findLibrary(roofsHelper)),
          std::pair(replayHelper, findLibrary(replayHelper)),
          std::pair(cuptiHelper, findLibrary(replayHelper).replace_filename(cuptiHelper)),
          std::pair(pmSamplingHelper, findLibrary(replayHelper).replace_filename(pmSamplingHelper))}) {
        const bool isOptional = name == std::string_view(cuptiHelper) || name == std::string_view(pmSamplingHelper);
        if (!isOptional || std::filesystem::exists(path))
            files[name] = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
    }
    return files;
}

/// Returns the script for the remote sh, which holds no text of the user's. It is one command, so the shell has read
/// all of it before a file follows. Its lines are marked, as login scripts may print their own.
std::string scriptFor(const Files& files)
{
    std::size_t hash = 0;
    std::string list;
    for (const auto& [name, contents] : files) {
        hash = hash * 31 + std::hash<std::string>()(contents);
        list += ' ' + name + ':' + std::to_string(contents.size());
    }
    return R"sh({ echo; echo "queuescope: system $(uname -sm)"
folder="${XDG_CACHE_HOME:-$HOME/.cache}/queuescope/collector-)sh" +
           std::to_string(hash) + R"sh("
mkdir -p "$folder" || exit
for entry in)sh" +
           list + R"sh(; do
    file="$folder/${entry%:*}"
    [ -x "$file" ] && continue
    echo "queuescope: send ${entry%:*}"
    head -c "${entry#*:}" >"$file.$$" && [ "$(wc -c <"$file.$$")" -eq "${entry#*:}" ] &&
        chmod 755 "$file.$$" && mv "$file.$$" "$file" || { rm -f "$file.$$"; exit; }
done
exec "$folder/queuescope-agent" -serve; }
)sh";
}

} // namespace

SshTransport::SshTransport(SshTarget target) : m_target(std::move(target)) {}

void SshTransport::startClient()
{
    Launch launch{"ssh", {"ssh", "-T", "-e", "none", "-o", "RemoteCommand=none"}, "."};
    if (!m_target.port.empty())
        launch.arguments.insert(launch.arguments.end(), {"-p", m_target.port});
    launch.arguments.insert(launch.arguments.end(), {"--", m_target.destination, "sh"});
    std::array<int, 2> sockets{};
    std::array<int, 2> errors{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0 || pipe2(errors.data(), O_CLOEXEC) != 0)
        throw systemError("Cannot start ssh");
    m_client = fork();
    if (m_client < 0)
        throw systemError("Cannot start ssh");
    if (m_client == 0) {
        signal(SIGINT, SIG_IGN); // Ctrl-C stops the collection, whose result has yet to come this way.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(sockets[1], STDIN_FILENO);
        dup2(sockets[1], STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        replaceWith(launch);
        std::perror("Cannot start ssh (on Debian: apt-get install openssh-client)");
        _exit(127);
    }
    close(sockets[1]);
    close(errors[1]);
    m_socket = os::FileDescriptor(sockets[0]);
    m_errors = os::FileDescriptor(errors[0]);
    m_wire = Wire(sockets[0], sockets[0]);
}

SshTransport::~SshTransport()
{
    if (m_client <= 0)
        return;
    m_socket = os::FileDescriptor();
    for (int wait = 0; wait < 200; ++wait) {
        if (waitpid(m_client, nullptr, WNOHANG) != 0)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    kill(m_client, SIGKILL);
    waitpid(m_client, nullptr, 0);
}

void SshTransport::startAgent()
try {
    startClient();
    const Files files = collectorFiles();
    m_wire.sendBytes(scriptFor(files));
    utsname own{};
    uname(&own);
    for (std::string line; (line = nextLine()) != "queuescope: serving";) {
        const std::string system = "queuescope: system ";
        const std::string send = "queuescope: send ";
        if (line.starts_with(system) && line != system + "Linux " + own.machine)
            throw std::runtime_error(inQuotes(machine()) + " is " + line.substr(system.size()) +
                                     ", and this collector is built for Linux " + own.machine + '.');
        if (line.starts_with(send) && files.contains(line.substr(send.size())))
            m_wire.sendBytes(files.at(line.substr(send.size())));
    }
} catch (const Disconnected&) {
    throw std::runtime_error("Cannot start the collector on " + inQuotes(machine()) + '.' + passOnErrors(500));
}

/// This has no time limit: the user may be typing a password, and ssh has its own.
std::string SshTransport::nextLine()
{
    while (!isStopRequested()) {
        passOnErrors(0);
        if (std::optional<std::string> line = m_wire.receiveLine(50))
            return *line;
    }
    throw std::runtime_error("Stopped while connecting to " + inQuotes(machine()) + '.');
}

std::string SshTransport::passOnErrors(int waitMs)
{
    std::array<char, 4096> buffer{};
    ssize_t count = 0;
    for (pollfd ready{m_errors.get(), POLLIN};
         poll(&ready, 1, waitMs) > 0 && (count = read(ready.fd, buffer.data(), buffer.size())) > 0;) {
        std::fwrite(buffer.data(), 1, count, stderr);
        for (std::string line : wire::partsOf({buffer.data(), static_cast<std::size_t>(count)}, '\n')) {
            std::erase(line, '\r');
            m_lastError = line.empty() ? m_lastError : ' ' + line;
        }
    }
    return m_lastError;
}

} // namespace queuescope::agent
