// Walks the frames of a stack, and finds those that the user would recognise.
#pragma once

#include "model/store/catalogue/catalogue.h"

#include <memory>

namespace queuescope {

/// Its answers are cached by stack. Any thread may ask.
class CallSites {
public:
    explicit CallSites(const Catalogue& catalogue);

    /// Returns the frames of the stack, innermost first, including inlined ones.
    [[nodiscard]] std::vector<const Frame*> framesOf(StackId stack) const;

    /// Returns the innermost frame for which `matches` is true, or null.
    [[nodiscard]] const Frame* findFrame(StackId stack, auto matches) const
    {
        for (const Frame* frame : framesOf(stack)) {
            if (matches(*frame))
                return frame;
        }
        return nullptr;
    }

    /// Returns the innermost frame in the program's own code, or null. That is not in a runtime, a library, a system
    /// header, an interpreter or an installed Python package. In a stripped program it has only a placeholder's name.
    [[nodiscard]] const Frame* ownFrame(StackId stack) const;
    /// Returns the nearest named function that the user would recognise: their own, or else the library function that
    /// the program called. It is a helper such as memmove, or a placeholder, only if the stack has nothing better. It
    /// is null only for a null stack.
    [[nodiscard]] const Frame* recognisedFrame(StackId stack) const;
    /// Returns the named library function that the own frame called, or null. A helper such as memmove counts only if
    /// the own frame called it directly.
    [[nodiscard]] const Frame* calledFrame(StackId stack) const;

    [[nodiscard]] bool isOwn(const Frame& frame) const;
    [[nodiscard]] QString moduleOf(const Frame& frame) const;

private:
    struct Answers;
    struct Cache;

    [[nodiscard]] Answers answersFor(StackId stack) const;

    const Catalogue& m_catalogue;
    std::vector<std::vector<const Frame*>> m_frames; ///< The index is the location's number.
    std::shared_ptr<Cache> m_cache;
};

} // namespace queuescope
