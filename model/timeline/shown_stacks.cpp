#include "model/timeline/shown_stacks.h"

namespace queuescope {

const ShownStack& ShownStacks::of(StackId stack)
{
    auto found = m_known.find(stack.number);
    if (found == m_known.end()) {
        ShownStack shown{wholeOf(stack)};
        shown.brief = briefOf(stack, shown.whole);
        const auto kernel = std::ranges::find_if(shown.whole, [](const ShownFrame& one) { return bool(one.kernel); });
        if (!shown.whole.empty())
            shown.gist = {kernel == shown.whole.end() ? shown.brief.front() : *kernel};
        found = m_known.emplace(stack.number, std::move(shown)).first;
    }
    return found->second;
}

std::vector<ShownFrame> ShownStacks::wholeOf(StackId stack)
{
    std::vector<const Frame*> frames = m_sites.framesOf(stack);
    std::ranges::reverse(frames);
    std::vector<ShownFrame> shown;
    bool hasReachedProgram = false;
    for (const Frame* frame : frames) {
        const QString& name = m_catalogue.symbols[frame->symbol].name;
        const CodeOwner owner = m_owners.of(*frame);
        if (owner == CodeOwner::Plumbing && name != unwindingFailedName && name != dynamicCodeName)
            continue;
        // What leads up to the program's code is a thread pool or a wrapper, whichever library it is of.
        if (owner == CodeOwner::Program && !hasReachedProgram) {
            hasReachedProgram = true;
            std::erase_if(shown,
                          [](const ShownFrame& outer) { return outer.owner != CodeOwner::Plumbing && !outer.kernel; });
        }
        // The frames of a module without symbols cannot be told apart.
        if (name.startsWith('[') && !shown.empty() && shown.back().symbol == frame->symbol)
            continue;
        ShownFrame next = shown.empty() ? ShownFrame() : shown.back();
        next.symbol = frame->symbol;
        next.owner = owner;
        if (!next.kernel && m_catalogue.symbols[frame->symbol].isKernel)
            next.kernel = frame->symbol;
        next.hasOwnLine = frame->file && m_catalogue.sourceFiles[frame->file].source;
        if (next.hasOwnLine) {
            next.file = frame->file;
            next.line = frame->line;
        }
        shown.push_back(next);
    }
    for (std::size_t depth = 0; depth < shown.size(); ++depth)
        shown[depth].depth = depth;
    if (shown.empty() && !frames.empty())
        shown.push_back({m_sites.recognisedFrame(stack)->symbol});
    return shown;
}

std::vector<ShownFrame> ShownStacks::briefOf(StackId stack, const std::vector<ShownFrame>& whole) const
{
    if (whole.empty())
        return {};
    const auto find = [&](auto from, const Frame* frame) {
        return frame ? std::ranges::find(from, whole.end(), frame->symbol, &ShownFrame::symbol) : whole.end();
    };
    const auto inner = std::ranges::find(whole.rbegin(), whole.rend(), CodeOwner::Program, &ShownFrame::owner).base();
    if (inner == whole.begin()) {
        const auto recognised = find(whole.begin(), m_sites.recognisedFrame(stack));
        if (whole.end() - recognised <= 1)
            return {whole.back()};
        return {recognised[0], recognised[1]};
    }
    if (inner == whole.end())
        return {whole.back()};
    const auto called = find(inner, m_sites.calledFrame(stack));
    return {inner[-1], called == whole.end() ? *inner : *called};
}

} // namespace queuescope
