#include "model/query/call_sites.h"

#include "model/query/code_owners.h"

#include <mutex>
#include <unordered_map>

namespace queuescope {

struct CallSites::Answers {
    const Frame* own = nullptr;
    const Frame* called = nullptr;
    const Frame* recognised = nullptr;
};

struct CallSites::Cache {
    std::mutex mutex;
    std::optional<CodeOwners> owners; ///< It is made at the first question, as many users only list frames.
    std::unordered_map<std::uint32_t, Answers> answers;

    CodeOwner ownerOf(const Frame& frame, const Catalogue& catalogue)
    {
        if (!owners)
            owners.emplace(catalogue);
        return owners->of(frame);
    }
};

namespace {

struct OwnedFrame {
    const Frame* frame;
    CodeOwner owner;
    bool isNamed;
    bool isWrapper;
};

using OwnedFrames = std::span<const OwnedFrame>;

const Frame* outermostNamed(OwnedFrames frames, CodeOwner owner)
{
    const auto found = std::find_if(frames.rbegin(), frames.rend(), [owner](const OwnedFrame& one) {
        return one.isNamed && !one.isWrapper && one.owner == owner;
    });
    return found == frames.rend() ? nullptr : found->frame;
}

/// `inner` holds the frames that the own frame has called, innermost first.
const Frame* calledAmong(OwnedFrames inner)
{
    if (!inner.empty() && inner.back().owner == CodeOwner::Helper && inner.back().isNamed)
        return inner.back().frame;
    return outermostNamed(inner, CodeOwner::Library);
}

/// Returns the best name in a stack that has no named frame of the program's own at its call site.
const Frame* bestForeignFrame(OwnedFrames frames, std::size_t ownIndex)
{
    const OwnedFrames inner = frames.first(ownIndex);
    for (const Frame* frame : {outermostNamed(inner, CodeOwner::Kernel), outermostNamed(inner, CodeOwner::Library)}) {
        if (frame)
            return frame;
    }
    for (const OwnedFrame& outer : frames.subspan(ownIndex)) {
        if (outer.isNamed && (outer.owner == CodeOwner::Program || outer.owner == CodeOwner::Library))
            return outer.frame;
    }
    if (ownIndex < frames.size())
        return frames[ownIndex].frame;
    // A library without symbols still says more than the helper that it called.
    for (const CodeOwner owner : {CodeOwner::Library, CodeOwner::Helper, CodeOwner::Plumbing}) {
        const auto found = std::ranges::find(frames, owner, &OwnedFrame::owner);
        if (found != frames.end())
            return found->frame;
    }
    return frames.empty() ? nullptr : frames.front().frame;
}

} // namespace

CallSites::CallSites(const Catalogue& catalogue)
    : m_catalogue(catalogue), m_frames(catalogue.locations.size() + 1), m_cache(std::make_shared<Cache>())
{
    for (const Frame& frame : catalogue.frames)
        m_frames[frame.location.number].push_back(&frame);
}

std::vector<const Frame*> CallSites::framesOf(StackId stack) const
{
    std::vector<const Frame*> frames;
    // A caller always has a lower id than its callee. Enforcing that ends this walk even in a damaged file.
    for (; stack; stack = std::min(m_catalogue.stacks[stack].caller, StackId{stack.number - 1})) {
        const std::vector<const Frame*>& own = m_frames[m_catalogue.stacks[stack].location.number];
        frames.insert(frames.end(), own.begin(), own.end());
    }
    return frames;
}

const Frame* CallSites::ownFrame(StackId stack) const
{
    return answersFor(stack).own;
}

const Frame* CallSites::recognisedFrame(StackId stack) const
{
    return answersFor(stack).recognised;
}

const Frame* CallSites::calledFrame(StackId stack) const
{
    return answersFor(stack).called;
}

bool CallSites::isOwn(const Frame& frame) const
{
    const std::lock_guard lock(m_cache->mutex);
    return m_cache->ownerOf(frame, m_catalogue) == CodeOwner::Program;
}

QString CallSites::moduleOf(const Frame& frame) const
{
    const ModuleId module = m_catalogue.locations[frame.location].module;
    return module ? m_catalogue.modules[module].name() : QString();
}

CallSites::Answers CallSites::answersFor(StackId stack) const
{
    const std::lock_guard lock(m_cache->mutex);
    if (const auto known = m_cache->answers.find(stack.number); known != m_cache->answers.end())
        return known->second;

    std::vector<OwnedFrame> frames;
    for (const Frame* frame : framesOf(stack)) {
        const QString& name = m_catalogue.symbols[frame->symbol].name;
        // A Python decorator puts a local function of its own in front of the one that the user called.
        frames.push_back({frame, m_cache->ownerOf(*frame, m_catalogue), !name.startsWith('['),
                          name.contains(QLatin1StringView(".<locals>."))});
    }
    // In a stripped program, only its place shows that the outermost frame is the C library's start-up code.
    if (frames.size() > 1 && !frames.back().isNamed && frames[frames.size() - 2].owner == CodeOwner::Plumbing)
        frames.back().owner = CodeOwner::Plumbing;

    Answers answers;
    const auto own = std::ranges::find(frames, CodeOwner::Program, &OwnedFrame::owner);
    const auto ownIndex = static_cast<std::size_t>(own - frames.begin());
    if (own != frames.end()) {
        answers.own = own->frame;
        answers.called = calledAmong(OwnedFrames(frames).first(ownIndex));
    }
    answers.recognised = answers.own && own->isNamed ? answers.own : bestForeignFrame(frames, ownIndex);
    m_cache->answers[stack.number] = answers;
    return answers;
}

} // namespace queuescope
