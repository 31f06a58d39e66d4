// One run of the system's ssh client, with our agent at its far end. It copies the collector there if need be.
#pragma once

#include "collector/agent/ssh/frames.h"
#include "collector/wire/file_descriptor.h"
#include "collector/wire/ssh_target.h"

namespace queuescope::agent {

class Connection {
public:
    explicit Connection(const wire::SshTarget& target);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Throws if the agent cannot be started there, or if a stop is requested first.
    void startAgent();
    [[nodiscard]] Wire& wire() { return m_wire; }
    /// Shows what ssh and the remote shell have printed. Returns the last line of all that, with a space before it.
    std::string passOnErrors(int waitMs = 0);

private:
    std::string nextLine();

    std::string m_host;
    pid_t m_client = 0;
    wire::FileDescriptor m_socket;
    wire::FileDescriptor m_errors;
    Wire m_wire{-1, -1};
    std::string m_lastError;
};

} // namespace queuescope::agent
