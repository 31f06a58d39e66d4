#include "collector/inject/entry/linux/ring_sites.h"

#include "collector/python/interleaving.h"

#include <bit>

namespace queuescope::inject {
namespace {

constexpr std::size_t mostPythonFrames = 96;
/// A thread whose stacks have outgrown its tables keeps only this many, so that they are more often the same.
constexpr std::size_t fewerPythonFrames = 16;
constexpr std::size_t mostPythonEntries = 1 << 14;

/// No two announcements of a process share a handle, so no thread can change what another thread's handle means.
constinit std::atomic<wire::Handle> lastCodeHandle{0};

std::uint64_t keyOfSite(StackTree::Number stack, std::span<const python::Frame> frames)
{
    std::uint64_t key = stack;
    for (const python::Frame& frame : frames)
        key = std::rotl(key * 0x9E3779B97F4A7C15, 29) ^ frame.key;
    return key;
}

} // namespace

std::int32_t RingSites::findWithPython(StackTree::Number stack)
{
    const PythonFrames frames = readPythonFrames();
    if (frames.empty())
        return findNative(stack);
    const auto found = m_pythonSites.find(keyOfSite(stack, frames));
    return found == m_pythonSites.end() ? 0 : found->second;
}

RingSites::PythonFrames RingSites::readPythonFrames()
{
    return {m_pythonFrames.data(), m_python ? m_python->readOwnFrames(m_pythonFrames).count : 0};
}

std::int32_t RingSites::describe(ThreadRecorder& recorder, const FrameRegisters& registers)
{
    const StackTree::Stack stack = m_tree.learn(registers);
    if (stack.number == 0)
        return 0;
    keepWithinBounds(recorder);
    announceModules(recorder, stack);

    const PythonFrames pythonFrames = readPythonFrames();
    std::vector<wire::SiteFrame> frames;
    python::interleave(
        stack.frames, pythonFrames,
        [&](const StackTree::Frame& frame) {
            frames.push_back({m_moduleHandles[frame.module], frame.address});
        },
        [&](const python::Frame& frame) {
            frames.push_back({handleOfLine(recorder, frame), 0});
        });
    const auto site = static_cast<std::int32_t>(pythonFrames.empty() ? stack.number
                                                                     : StackTree::mostNodes + 1 + m_pythonSites.size());
    // If a full ring drops the description, the next call from here tries again.
    if (!recorder.appendSiteFrames(site, frames))
        return 0;
    if (!pythonFrames.empty())
        return m_pythonSites.try_emplace(keyOfSite(stack.number, pythonFrames), site).first->second;
    m_isDescribed.resize(std::max<std::size_t>(m_isDescribed.size(), stack.number + 1));
    m_isDescribed[stack.number] = true;
    return site;
}

void RingSites::keepWithinBounds(ThreadRecorder& recorder)
{
    const bool hasTooManyPythonSites = m_pythonSites.size() >= mostPythonEntries;
    if (m_generation != m_tree.generation()) {
        m_generation = m_tree.generation();
        m_isDescribed.clear();
        m_moduleHandles.clear();
        m_pythonSites.clear();
    }
    if (hasTooManyPythonSites) {
        m_pythonSites.clear();
        m_pythonFrames.resize(fewerPythonFrames);
    }
    if (m_pythonLines.size() >= mostPythonEntries)
        m_pythonLines.clear();
    if (m_hasWarnedOfVariety || !(hasTooManyPythonSites || m_tree.cutsRecursion()))
        return;
    m_hasWarnedOfVariety = true;
    recorder.appendText(wire::TextField::Warning, 0,
                        "A thread made its calls from very many different stacks, so its later stacks lack their "
                        "outer frames.");
}

void RingSites::announceModules(ThreadRecorder& recorder, const StackTree::Stack& stack)
{
    bool hasNewModule = false;
    for (const StackTree::Frame& frame : stack.frames) {
        m_moduleHandles.resize(std::max(m_moduleHandles.size(), frame.module + 1));
        if (frame.module == 0 || m_moduleHandles[frame.module] != 0)
            continue;
        const wire::Handle handle = ++lastCodeHandle;
        recorder.appendText(wire::TextField::Module, handle, m_tree.module(frame.module).description());
        m_moduleHandles[frame.module] = handle;
        hasNewModule = true;
    }
    // A Python that is loaded later shows as new modules in a stack.
    if (hasNewModule && !m_python)
        lookForPython(recorder);
}

void RingSites::lookForPython(ThreadRecorder& recorder)
{
    const python::OwnInterpreter* interpreter = python::OwnInterpreter::find();
    if (!interpreter)
        return;
    m_pythonFrames.resize(mostPythonFrames);
    m_python = interpreter;
    if (!interpreter->isReadable()) {
        recorder.appendText(wire::TextField::Warning, 0,
                            "Call sites have no Python lines, as the frames of " + interpreter->build().name +
                                " cannot be read.");
    }
}

wire::Handle RingSites::handleOfLine(ThreadRecorder& recorder, const python::Frame& frame)
{
    if (const auto known = m_pythonLines.find(frame.key); known != m_pythonLines.end())
        return known->second;
    const std::string text = m_python->describeOwnFrame(frame);
    const wire::Handle handle = text.empty() ? 0 : ++lastCodeHandle;
    if (handle != 0)
        recorder.appendText(wire::TextField::PythonLine, handle, text);
    return m_pythonLines[frame.key] = handle;
}

} // namespace queuescope::inject
