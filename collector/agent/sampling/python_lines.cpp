#include "collector/agent/sampling/python_lines.h"

namespace queuescope::agent {

void PythonLines::learn(const python::Snapshot& snapshot, const Announcer& announce)
{
    const std::span<const python::Frame> frames = snapshot.all();
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::string_view description = snapshot.descriptionOf(index);
        if (description.empty())
            continue;
        const auto [entry, isNew] = m_numbersByDescription.emplace(description, m_numbersByDescription.size());
        if (isNew)
            announce(entry->second, description);
        m_numbersByKey[frames[index].key] = entry->second;
    }
}

std::optional<std::uint64_t> PythonLines::numberOf(std::uint64_t key) const
{
    const auto found = m_numbersByKey.find(key);
    return found == m_numbersByKey.end() ? std::nullopt : std::optional(found->second);
}

void PythonLines::countSample(const NativeStack& stack, bool hasPythonFrames)
{
    for (const NativeFrame& frame : stack.frames) {
        const PythonModule* module = frame.code.module ? frame.code.module->python() : nullptr;
        if (!module)
            continue;
        // An interpreter that is starting or ending has no frames to miss.
        const bool isInLoop = frame.code.address >= module->loopStart && frame.code.address < module->loopEnd;
        if (!isInLoop && module->build.layout)
            continue;
        Coverage& coverage = m_coverage[module->build.name];
        coverage.isReadable = module->build.layout != nullptr;
        ++(hasPythonFrames ? coverage.withLines : coverage.withoutLines);
        return;
    }
}

std::vector<std::string> PythonLines::warnings(const std::string& whyMissing) const
{
    // A few samples come before a thread's first timer, or while it changes its frames.
    constexpr std::uint64_t fewSamples = 10;
    std::vector<std::string> texts;
    for (const auto& [name, coverage] : m_coverage) {
        const std::uint64_t total = coverage.withLines + coverage.withoutLines;
        if (!coverage.isReadable) {
            texts.push_back("The frames of " + name +
                            " cannot be read, so CPU samples show the interpreter in place "
                            "of its functions and lines. Queuescope reads the usual builds of Python 3." +
                            std::to_string(python::layouts.front().minorVersion) + " to 3." +
                            std::to_string(python::layouts.back().minorVersion) + '.');
        } else if (coverage.withoutLines > fewSamples && coverage.withoutLines > total / 5) {
            texts.push_back(std::to_string(coverage.withoutLines) + " of " + std::to_string(total) +
                            " CPU samples in " + name + " lack its functions and lines. " + whyMissing);
        }
    }
    return texts;
}

} // namespace queuescope::agent
