#include "collector/agent/metrics/helper_connection.h"

#include <array>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <vector>

namespace queuescope::agent {
namespace {

/// Returns the agent's variables, without those that load the collector into a program.
std::vector<char*> environmentWithoutCollector()
{
    std::vector<char*> variables;
    for (char** variable = environ; *variable; ++variable) {
        if (!std::string_view(*variable).starts_with("LD_PRELOAD="))
            variables.push_back(*variable);
    }
    variables.push_back(nullptr);
    return variables;
}

/// Runs in a forked child, whose own child becomes the helper. That leaves the terminal, whose signals are meant for
/// the agent, and keeps none of the agent's files.
[[noreturn]] void startOrphan(const char* program, const char* argument, char* const* environment, int socket)
{
    dup2(socket, STDIN_FILENO);
    dup2(socket, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    setsid();
    if (fork() == 0)
        execle(program, program, argument, nullptr, environment);
    _exit(0);
}

} // namespace

HelperConnection::HelperConnection(const std::filesystem::path& program, const std::string& argument)
{
    if (getpid() == 1)
        throw std::runtime_error("the agent is the first process of its container. Start that with --init");
    const auto failure = [](int error) {
        return std::runtime_error(std::string("its helper could not start: ") + std::strerror(error));
    };
    std::array<int, 2> ends{};
    if (access(program.c_str(), X_OK) != 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw failure(errno);
    m_socket = os::FileDescriptor(ends[0]);
    const os::FileDescriptor helpersEnd(ends[1]);
    const std::vector<char*> environment = environmentWithoutCollector();

    int wasSubreaper = 0;
    prctl(PR_GET_CHILD_SUBREAPER, &wasSubreaper);
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    const pid_t child = fork();
    const int forkError = errno;
    if (child == 0)
        startOrphan(program.c_str(), argument.c_str(), environment.data(), helpersEnd.get());
    if (child > 0)
        waitpid(child, nullptr, 0);
    prctl(PR_SET_CHILD_SUBREAPER, wasSubreaper);
    if (child < 0)
        throw failure(forkError);
}

void HelperConnection::send(const std::string& line)
{
    // A helper that has ended is noticed when its lines are read.
    const std::string text = line + '\n';
    ::send(m_socket.get(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

void HelperConnection::endInput()
{
    shutdown(m_socket.get(), SHUT_WR);
}

std::optional<std::string> HelperConnection::nextLine(Clock::time_point deadline)
{
    while (m_received.find('\n') == std::string::npos) {
        if (!receive(deadline))
            return std::nullopt;
    }
    std::string line = m_received.substr(0, m_received.find('\n'));
    m_received.erase(0, line.size() + 1);
    return line;
}

bool HelperConnection::receive(Clock::time_point deadline)
{
    pollfd socket{m_socket.get(), POLLIN};
    const auto patience = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    const int readyCount = poll(&socket, 1, static_cast<int>(std::max<std::int64_t>(0, patience.count())));
    if (readyCount <= 0)
        return readyCount < 0 && errno == EINTR;
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(m_socket.get(), bytes.data(), bytes.size(), 0);
    m_hasEnded = count <= 0;
    if (!m_hasEnded)
        m_received.append(bytes.data(), static_cast<std::size_t>(count));
    return !m_hasEnded;
}

} // namespace queuescope::agent
