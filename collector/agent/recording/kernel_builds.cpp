#include "collector/agent/recording/kernel_builds.h"

#include <algorithm>

namespace queuescope::agent {

using namespace wire;

namespace {

std::size_t hashOfBoth(std::uint64_t first, std::uint64_t second)
{
    return std::hash<std::string>()(std::to_string(first) + ' ' + std::to_string(second));
}

/// PyOpenCL ends each source with a random line when its cache is on.
std::string_view withoutRandomLine(std::string_view source)
{
    return source.substr(0, source.rfind("\n\n__constant int pyopencl_defeat_cache_"));
}

struct ProgramHashes {
    std::size_t code = 0;
    std::size_t options = 0;

    [[nodiscard]] std::size_t whole() const { return hashOfBoth(code, options); }
};

} // namespace

void KernelBuilds::add(std::uint32_t image, const ObjectRecord& record)
{
    const auto note = [&](Kind kind, std::uint64_t value) {
        m_changes.push_back({kind, {image, record.handle}, record.header.time, value});
    };
    switch (static_cast<ObjectEvent>(record.header.code)) {
    case ObjectEvent::Program: return note(Kind::Program, record.size);
    case ObjectEvent::LinkedInput: return note(Kind::LinkedInput, record.owner);
    case ObjectEvent::Kernel: return note(Kind::Kernel, record.owner);
    case ObjectEvent::KernelClone: return note(Kind::Clone, record.owner);
    default: return;
    }
}

void KernelBuilds::add(std::uint32_t image, const TextRecord& record, std::string_view part)
{
    const auto field = static_cast<TextField>(record.header.code);
    if (field != TextField::KernelName && field != TextField::Source && field != TextField::BuildOptions)
        return;
    const Object subject(image, record.subject);
    const Ticks time = record.header.time;
    m_unfinishedTexts[{subject, time}] += part;
    if (record.remaining != 0)
        return;
    const std::string text = std::move(m_unfinishedTexts.extract({subject, time}).mapped());
    const std::hash<std::string_view> hashOf;
    if (field == TextField::KernelName)
        m_changes.push_back({Kind::Name, subject, time, 0, text});
    else if (field == TextField::Source)
        m_changes.push_back({Kind::Source, subject, time, hashOf(withoutRandomLine(text))});
    else
        m_changes.push_back({Kind::Options, subject, time, hashOf(text)});
}

KernelBuilds::History KernelBuilds::history() const
{
    std::vector<Change> changes = m_changes;
    std::ranges::stable_sort(changes, {}, &Change::time);
    std::map<Object, ProgramHashes> programs;
    std::map<Object, BuiltKernel> kernels;
    History history;
    for (const auto& [kind, subject, time, value, name] : changes) {
        const Object origin(subject.first, value);
        switch (kind) {
        case Kind::Program: programs[subject] = {value}; break;
        case Kind::Source: programs[subject].code = value; break;
        case Kind::Options: programs[subject].options = value; break;
        case Kind::LinkedInput:
            programs[subject].code = hashOfBoth(programs[subject].code, programs[origin].whole());
            break;
        case Kind::Kernel: kernels[subject].build = programs[origin].whole(); break;
        case Kind::Clone: history[subject][time] = kernels[subject] = kernels[origin]; break;
        case Kind::Name:
            kernels[subject].name = name;
            history[subject][time] = kernels[subject];
            break;
        }
    }
    return history;
}

} // namespace queuescope::agent
