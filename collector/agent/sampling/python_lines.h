// Numbers the Python lines of all processes, and notices where a Python ran whose lines are missing.
#pragma once

#include "collector/agent/sampling/unwinding/native_stack.h"
#include "collector/python/snapshot.h"

#include <map>

namespace queuescope::agent {

class PythonLines {
public:
    using Announcer = std::function<void(std::uint64_t number, std::string_view description)>;

    /// Takes in the snapshot's descriptions, and announces those that are new.
    void learn(const python::Snapshot& snapshot, const Announcer& announce);
    /// Returns nothing if no snapshot has described that frame.
    [[nodiscard]] std::optional<std::uint64_t> numberOf(std::uint64_t key) const;

    void countSample(const NativeStack& stack, bool hasPythonFrames);
    /// `whyMissing` is a sentence about a Python that can be read, but was not.
    [[nodiscard]] std::vector<std::string> warnings(const std::string& whyMissing) const;

private:
    struct Coverage {
        bool isReadable = false;
        std::uint64_t withLines = 0;
        std::uint64_t withoutLines = 0;
    };

    std::unordered_map<std::uint64_t, std::uint64_t> m_numbersByKey;
    std::map<std::string, std::uint64_t, std::less<>> m_numbersByDescription;
    std::map<std::string, Coverage> m_coverage; ///< The key is the name of a build.
};

} // namespace queuescope::agent
