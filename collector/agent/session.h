// The private folder in shared memory that holds a collection's control block and rings.
#pragma once

#include "collector/wire/control.h"
#include "collector/wire/file_descriptor.h"

#include <filesystem>

namespace queuescope::agent {

class Session {
public:
    explicit Session(wire::TickSource source);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    [[nodiscard]] wire::Control& control() const { return *m_control; }

    /// Lets the owner find this session by its result folder.
    void offerSteering(const std::filesystem::path& resultFolder) const;

private:
    bool createIn(const std::filesystem::path& parent);

    std::filesystem::path m_folder;
    wire::FileDescriptor m_controlFile;
    wire::Control* m_control = nullptr;
};

} // namespace queuescope::agent
